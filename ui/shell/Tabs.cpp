#include "ui/shell/Tabs.h"

#include "play/document/DocumentManager.h"
#include "ui/art/Icons.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/GamePage.h"

#include <QMouseEvent>
#include <QScopedValueRollback>

namespace sightline {

Tabs::Tabs(DocumentManager& documents, Pages& pages, Handlers& handlers, QWidget* parent)
    : QTabBar(parent), documents_(documents), pages_(pages) {
    setAccessibleName(tr("Open games"));
    setFocusPolicy(Qt::NoFocus);
    setTabsClosable(true);
    setMovable(true);
    setExpanding(false);
    setElideMode(Qt::ElideRight);
    hide();
    bindActions(handlers);

    connect(&documents, &DocumentManager::added, this, &Tabs::insertDocument);
    connect(&documents, &DocumentManager::aboutToRemove, this, &Tabs::forgetDocument);
    connect(&documents, &DocumentManager::currentChanged, this, &Tabs::showCurrent);
    connect(&pages, &Pages::frontChanged, this, &Tabs::updateVisibility);
    connect(this, &QTabBar::tabMoved, &documents, &DocumentManager::move);
    connect(this, &QTabBar::tabCloseRequested, this,
            [this](int index) { documents_.close(documents_.at(index)); });
    connect(this, &QTabBar::currentChanged, this, [this](int index) {
        if (!following_)
            documents_.setCurrent(documents_.at(index));
    });
}

void Tabs::bindActions(Handlers& handlers) {
    const auto step = [this](int by) {
        // From another place, the first press only comes back.
        const int index = (currentIndex() + (pages_.showsTabs() ? by : 0) + count()) % count();
        showTab(documents_.at(index));
    };
    handlers.bind("nextTab", {[step] { step(1); }});
    handlers.bind("previousTab", {[step] { step(-1); }});
    handlers.bind("closeTab", {[this] {
                      if (pages_.showsTabs())
                          documents_.close(*documents_.current());
                      else
                          pages_.showTabs();
                  }});
    // Always offered, because finding out whether there is one means looking at the disk.
    handlers.bind("reopenTab", {[this] {
                      if (Document* reopened = documents_.reopenLast())
                          showTab(*reopened);
                  }});
}

void Tabs::start(PageMaker makePage) {
    makePage_ = std::move(makePage);
    for (int index = count(); index < documents_.count(); ++index)
        insertDocument(&documents_.at(index), index);
    // A shared game goes on whether or not it is looked at.
    for (int index = 0; index < documents_.count(); ++index)
        if (!documents_.at(index).match().state().sharedGame.empty())
            pageOf(documents_.at(index));
    showCurrent();
}

void Tabs::destroyPages() {
    documents_.disconnect(this);
    for (const auto& entry : std::exchange(made_, {}))
        delete entry.second;
}

void Tabs::showTab(Document& document) {
    documents_.setCurrent(document);
    pages_.showTabs();
}

Page& Tabs::pageOf(Document& document) {
    assert(makePage_ && documents_.indexOf(document) >= 0);
    if (!made_.contains(&document)) {
        Page* page = makePage_(document);
        page->hide();
        made_.emplace(&document, page);
    }
    return *made_.at(&document);
}

GamePage* Tabs::currentGame() {
    Document* current = documents_.current();
    return current == nullptr ? nullptr : qobject_cast<GamePage*>(&pageOf(*current));
}

void Tabs::insertDocument(Document* document, int index) {
    if (!makePage_)
        return;
    const QScopedValueRollback following(following_, true);
    insertTab(index, QString());
    document->match().setHidden(true);
    connect(document, &Document::statusChanged, this, [this, document] { showTitle(*document); });
    connect(document, &Document::replaced, this, [this, document] { replacePageIfOfOtherKind(*document); });
    showTitle(*document);
    updateVisibility();
}

void Tabs::forgetDocument(Document* document, int index) {
    const QScopedValueRollback following(following_, true);
    document->disconnect(this);
    if (const auto entry = made_.extract(document))
        delete entry.mapped();
    removeTab(index);
    updateVisibility();
}

void Tabs::replacePageIfOfOtherKind(Document& document) {
    showTitle(document);
    const auto found = made_.find(&document);
    if (found == made_.end() || (!document.isList() && qobject_cast<GamePage*>(found->second) != nullptr))
        return;
    const std::unique_ptr<Page> old(made_.extract(found).mapped());
    showCurrent();
}

void Tabs::showCurrent() {
    Document* current = documents_.current();
    if (current == nullptr || !makePage_)
        return;
    const QScopedValueRollback following(following_, true);
    setCurrentIndex(documents_.indexOf(*current));
    pages_.setTab(&pageOf(*current));
}

void Tabs::showTitle(const Document& document) {
    const int index = documents_.indexOf(document);
    const QString title = document.title().left(100);
    const QString text =
        (document.isModified() ? QStringLiteral("• ") : QString()) + QString(title).replace(u'&', "&&");
    if (text == tabText(index) && document.isList() != tabIcon(index).isNull())
        return;
    setTabText(index, text);
    setTabToolTip(index, plainToolTip(title));
    setTabIcon(index, document.isList() ? icon("games") : QIcon());
}

void Tabs::updateVisibility() {
    setVisible(count() > 1 && pages_.showsTabs());
}

QSize Tabs::tabSizeHint(int index) const {
    const QSize wanted = QTabBar::tabSizeHint(index);
    return {std::min(wanted.width(), 14 * fontMetrics().height()), wanted.height()};
}

/// Beyond that the bar scrolls, so that a title can always be read.
QSize Tabs::minimumTabSizeHint(int index) const {
    const QSize wanted = tabSizeHint(index);
    return {std::min(wanted.width(), 11 * fontMetrics().height()), wanted.height()};
}

void Tabs::mouseReleaseEvent(QMouseEvent* event) {
    const int index = tabAt(event->pos());
    if (event->button() == Qt::MiddleButton && index >= 0)
        emit tabCloseRequested(index);
    else
        QTabBar::mouseReleaseEvent(event);
}

} // namespace sightline
