#include "ui/shell/BoardPage.h"

#include "ui/kit/Look.h"
#include "ui/kit/ScrollingCard.h"

#include <QVBoxLayout>

namespace sightline {

namespace {

constexpr int smallestBoard = 280;
constexpr int narrowestColumnInLines = 17;

} // namespace

void BoardPage::setBoard(QWidget* board, int footerHeight) {
    board_ = board;
    footerHeight_ = footerHeight;
}

QVBoxLayout& BoardPage::column() {
    if (column_ == nullptr) {
        assert(side_ == nullptr);
        auto* card = new ScrollingCard(this);
        column_ = &card->column();
        side_ = card;
    }
    return *column_;
}

QSize BoardPage::minimumSizeHint() const {
    return {smallestBoard + lines(narrowestColumnInLines) + look::margin,
            smallestBoard + footerHeight_ + 2 * look::margin};
}

BoardPage::Widths BoardPage::planSide(const Room& /*room*/) {
    return {lines(narrowestColumnInLines), lines(30)};
}

void BoardPage::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void BoardPage::arrange() {
    assert(board_ != nullptr && side_ != nullptr);
    const int across = width() - look::margin;
    const int down = height();
    const auto boardBeside = [&](int sideWidth) {
        const int fitting = std::min(down - footerHeight_, across - sideWidth);
        return std::max(8, fitting / 8 * 8); // whole pixels for each square
    };
    const Widths wanted = planSide({across, down, boardBeside(lines(narrowestColumnInLines))});
    const int board = boardBeside(wanted.least);
    const int sideWidth = std::min(across - board, wanted.most);
    const int left = (across - board - sideWidth) / 2;
    // The foot takes what rounding has left, so that it ends level with the side.
    const int spare = down - board - footerHeight_;
    board_->setGeometry(left, 0, board, board + footerHeight_ + (spare < 8 ? spare : 0));
    side_->setGeometry(left + board + look::margin, 0, sideWidth, down);
}

} // namespace sightline
