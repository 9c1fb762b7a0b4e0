#pragma once

#include "ui/shell/ListPage.h"

class QListWidget;
class QTextBrowser;
class QUrl;

namespace sightline {

/// The manual's pages, which are built into the program.
class ManualPage : public ListPage {
    Q_OBJECT

public:
    explicit ManualPage(QWidget* parent);

private:
    void showChapter(int row);
    void followLink(const QUrl& link);

    QListWidget* chapters_;
    QTextBrowser* text_;
};

} // namespace sightline
