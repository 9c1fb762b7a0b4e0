#pragma once

#include "ui/shell/Pages.h"

#include <QTabBar>

namespace sightline {

class Document;
class DocumentManager;
class GamePage;

/// The bar of open documents, and a page for each. A page is made when it is first needed, so that many tabs
/// cost a start nothing. The bar shows only from two tabs on.
class Tabs : public QTabBar {
    Q_OBJECT

public:
    using PageMaker = std::function<Page*(Document&)>;

    Tabs(DocumentManager& documents, Pages& pages, Handlers& handlers, QWidget* parent);

    /// Pages are made from now on.
    void start(PageMaker makePage);
    /// They must go before their documents and the window's features.
    void destroyPages();

    /// Brings the tab to the front, from whatever place the user is in.
    void showTab(Document& document);
    Page& pageOf(Document& document);
    /// The current tab's page, unless that is a list. It may lie behind another place.
    GamePage* currentGame();

protected:
    QSize tabSizeHint(int index) const override;
    QSize minimumTabSizeHint(int index) const override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void bindActions(Handlers& handlers);
    void insertDocument(Document* document, int index);
    void forgetDocument(Document* document, int index);
    void showCurrent();
    void showTitle(const Document& document);
    void replacePageIfOfOtherKind(Document& document);
    void updateVisibility();

    DocumentManager& documents_;
    Pages& pages_;
    PageMaker makePage_;
    std::map<const Document*, Page*> made_;
    /// While this holds, the bar is following the documents, and not the user.
    bool following_ = false;
};

} // namespace sightline
