#include "ui/shell/Pages.h"

namespace sightline {

void Pages::showPage(QWidget* page) {
    if (indexOf(page) < 0)
        addWidget(page);
    setCurrentWidget(page);
    page->setFocus();
}

} // namespace sightline
