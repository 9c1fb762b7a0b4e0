#include "ui/features/library/CollectionPage.h"

#include "ui/features/library/GameBrowser.h"

#include <QVBoxLayout>

namespace sightline {

CollectionPage::CollectionPage(Library& library, std::shared_ptr<OpenCollection> collection, QWidget* parent)
    : ListPage(collection->games.name(), parent), collection_(std::move(collection)) {
    auto* browser = new GameBrowser(
        collection_->table, [&library] { return library.lastBoardPosition(); }, library.errands(), this);
    browser_ = browser;
    body().addWidget(browser, 1);
    setFocusProxy(browser);
    handlers().bind("findGames", {[browser] { browser->setFocus(); }});
    connect(browser, &GameBrowser::chosen, this,
            [this, &library](GameNumber number) { library.openListed(*collection_, number); });
    connect(browser, &GameBrowser::exportRequested, this,
            [this, &library] { library.exportListed(*collection_); });
}

CollectionPage::~CollectionPage() {
    delete browser_; // before the table that it shows
}

void CollectionPage::showEvent(QShowEvent* /*event*/) {
    collection_->games.refresh();
}

} // namespace sightline
