#include "ui/shell/BoardPage.h"

#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QVBoxLayout>

namespace sightline {
namespace {

constexpr int pageMargin = 12;
constexpr int smallestBoard = 280;

} // namespace

BoardPage::BoardPage(QWidget* parent)
    : QWidget(parent), scroller_(new QScrollArea(this)), panels_(new QWidget),
      column_(new QVBoxLayout(panels_)) {
    column_->setContentsMargins({});
    column_->setSpacing(6);
    column_->setSizeConstraint(QLayout::SetNoConstraint);
    scroller_->setWidget(panels_);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    panels_->installEventFilter(this);
}

void BoardPage::setBoard(QWidget* board, int footerHeight) {
    board_ = board;
    footerHeight_ = footerHeight;
}

int BoardPage::narrowestColumn() const {
    return 17 * fontMetrics().height();
}

QSize BoardPage::minimumSizeHint() const {
    return {smallestBoard + narrowestColumn() + 3 * pageMargin,
            smallestBoard + footerHeight_ + 4 * pageMargin};
}

void BoardPage::resizeEvent(QResizeEvent* /*event*/) {
    const int room = width() - 3 * pageMargin;
    const int tall = height() - 2 * pageMargin;
    const int side = std::min(tall - footerHeight_, room - narrowestColumn()) / 8 * 8;
    const int columnWidth = std::min(room - side, std::max(narrowestColumn() * 3 / 2, side / 2));
    const int left = pageMargin + (room - side - columnWidth) / 2;
    // In a narrow window the column keeps its height although the board cannot.
    const int used = tall - side - footerHeight_ < 8 ? side + footerHeight_ : tall;
    board_->setGeometry(left, pageMargin, side, side + footerHeight_);
    scroller_->setGeometry(left + side + pageMargin, pageMargin, columnWidth, used);
    fitColumn();
}

bool BoardPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        fitColumn();
    return false;
}

void BoardPage::fitColumn() {
    const auto leastHeight = [this](int wide) {
        return column_->hasHeightForWidth() ? column_->minimumHeightForWidth(wide)
                                            : column_->minimumSize().height();
    };
    const bool fits = leastHeight(scroller_->width()) <= scroller_->height();
    const int wide = scroller_->width() - (fits ? 0 : scroller_->verticalScrollBar()->sizeHint().width() + 4);
    scroller_->setVerticalScrollBarPolicy(fits ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAlwaysOn);
    panels_->resize(wide, fits ? scroller_->height() : leastHeight(wide));
}

} // namespace sightline
