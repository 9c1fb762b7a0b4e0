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
    column_->setContentsMargins(look::margin, look::gap, look::margin, look::gap);
    column_->setSizeConstraint(QLayout::SetNoConstraint);
    scroller_->setWidget(contents_);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->viewport()->setAutoFillBackground(false);
    contents_->setAutoFillBackground(false);
    contents_->installEventFilter(this);
}

void ScrollingCard::resizeEvent(QResizeEvent* /*event*/) {
    scroller_->setGeometry(rect().adjusted(look::tight, look::gap, -look::tight, -look::gap));
    fitContents();
}

bool ScrollingCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        fitContents();
    return false;
}

void ScrollingCard::fitContents() {
    const auto leastHeight = [this](int wide) {
        return column_->hasHeightForWidth() ? column_->minimumHeightForWidth(wide)
                                            : column_->minimumSize().height();
    };
    if (leastHeight(scroller_->width()) <= scroller_->height()) {
        scroller_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        return contents_->resize(scroller_->size());
    }
    const int wide = scroller_->width() - scroller_->verticalScrollBar()->sizeHint().width();
    scroller_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    contents_->resize(wide, leastHeight(wide));
}

} // namespace sightline
