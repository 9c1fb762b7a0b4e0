#pragma once

#include "data/players/Player.h"

#include <QDialog>

class QListWidget;

namespace sightline {

/// Asks which of these players get some homework.
class PupilsDialog : public QDialog {
    Q_OBJECT

public:
    PupilsDialog(std::vector<Player> offered, QWidget* parent);

    std::vector<Player> chosen() const;

private:
    std::vector<Player> offered_;
    QListWidget* names_;
};

} // namespace sightline
