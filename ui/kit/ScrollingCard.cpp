#include "ui/kit/ScrollingCard.h"

#include "ui/kit/Look.h"

#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QVBoxLayout>

namespace sightline {

ScrollingCard::ScrollingCard(QWidget* parent)
    : Surface(parent), scroller_(new QScrollArea(this)), contents_(new QWidget),
      column_(new QVBoxLayout(contents_)) {
    setContentsMargins(look::tight, look::gap, look::tight, look::gap);
    column_->setContentsMargins(look::margin, look::gap, look::margin, look::gap);
    column_->setSizeConstraint(QLayout::SetNoConstraint);
    scroller_->setWidget(contents_);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->viewport()->setAutoFillBackground(false);
    contents_->setAutoFillBackground(false);
    contents_->installEventFilter(this);
}

void ScrollingCard::resizeEvent(QResizeEvent* /*event*/) {
    scroller_->setGeometry(contentsRect());
    fitContents();
}

bool ScrollingCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        fitContents();
    return false;
}

int ScrollingCard::leastHeightAt(int width) const {
    return column_->hasHeightForWidth() ? column_->minimumHeightForWidth(width)
                                        : column_->minimumSize().height();
}

int ScrollingCard::heightForAll() const {
    return leastHeightAt(contentsRect().width()) + contentsMargins().top() + contentsMargins().bottom();
}

void ScrollingCard::scrollTo(QWidget& part) {
    scroller_->verticalScrollBar()->setValue(0);
    scroller_->ensureWidgetVisible(&part, 0, 0);
}

void ScrollingCard::fitContents() {
    const bool scrolls = heightForAll() > height();
    const int across =
        scroller_->width() - (scrolls ? scroller_->verticalScrollBar()->sizeHint().width() : 0);
    scroller_->setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    scroller_->setFocusPolicy(scrolls ? Qt::TabFocus : Qt::NoFocus);
    contents_->resize(across, std::max(scroller_->height(), leastHeightAt(across)));
    emit refitted();
}

} // namespace sightline
