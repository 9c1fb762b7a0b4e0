#pragma once

#include "ui/shell/ListPage.h"

class QListWidget;
class QUrl;

namespace sightline {

class ManualText;

/// The manual's pages, which are built into the program.
class ManualPage : public ListPage {
    Q_OBJECT

public:
    explicit ManualPage(QWidget* parent);

private:
    void followLink(const QUrl& link);

    QListWidget* chapters_;
    ManualText* text_;
};

} // namespace sightline
