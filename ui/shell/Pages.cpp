#include "ui/shell/Pages.h"

namespace sightline {

Pages::Pages(Actions& actions, QWidget* parent) : QStackedWidget(parent), actions_(actions) {}

void Pages::showPage(Page* page, ActionId place) {
    place_ = place;
    showsTabs_ = false;
    bringForward(page);
}

void Pages::showTabs() {
    place_ = "play";
    showsTabs_ = true;
    if (tab_)
        bringForward(tab_);
}

void Pages::setTab(Page* page) {
    tab_ = page;
    if (showsTabs_)
        bringForward(page);
}

void Pages::bringForward(Page* page) {
    assert(page != nullptr);
    if (indexOf(page) < 0) {
        addWidget(page);
        connect(page, &Page::closed, this, &Pages::showTabs);
    }
    setCurrentWidget(page);
    page->setFocus();
    actions_.setFront(&page->handlers());
    emit frontChanged();
}

} // namespace sightline
