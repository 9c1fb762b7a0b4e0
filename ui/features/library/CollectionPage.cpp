#include "ui/features/library/CollectionPage.h"

#include "ui/features/library/GameBrowser.h"

#include <QVBoxLayout>

namespace sightline {

CollectionPage::CollectionPage(Library& library, std::shared_ptr<OpenCollection> collection, QWidget* parent)
    : ListPage(collection->games.name(), parent), collection_(std::move(collection)),
      browser_(new GameBrowser(library, *collection_, this)) {
    body().addWidget(browser_, 1);
    setFocusProxy(browser_);
    handlers().bind("findGames", {[this] { browser_->setFocus(); }});
}

CollectionPage::~CollectionPage() {
    delete browser_; // before the table that it shows
}

void CollectionPage::showEvent(QShowEvent* /*event*/) {
    collection_->games.refresh();
}

} // namespace sightline
