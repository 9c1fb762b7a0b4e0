#pragma once

#include <QDialog>

class QMenuBar;

namespace sightline {

/// Every key, read from the menus so that it cannot go out of date.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(const QMenuBar& menus, QWidget* parent);
};

} // namespace sightline
