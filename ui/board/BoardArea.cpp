#include "ui/board/BoardArea.h"

#include "library/QtText.h"

namespace sightline {
namespace {

constexpr int footerGap = 5;

} // namespace

BoardArea::BoardArea(const Match& match, const Settings& settings, PieceSet& art, QWidget* parent)
    : QWidget(parent), match_(match), settings_(settings), input_(match), view_(new BoardView(art, this)),
      legend_(new Legend(this)), messages_(new MessageLine(this)) {
    const BoardScene* scene = &view_->board();
    connect(scene, &BoardScene::pressed, &input_, &MoveInput::press);
    connect(scene, &BoardScene::released, &input_, &MoveInput::release);
    connect(scene, &BoardScene::cancelled, &input_, &MoveInput::cancel);
    connect(&input_, &MoveInput::changed, this, [this] {
        refusalMarks_.clear();
        messages_->say({});
        refresh();
    });
    connect(&input_, &MoveInput::refused, this, &BoardArea::explainRefusal);
    connect(&input_, &MoveInput::moveChosen, this, &BoardArea::moveChosen);
    connect(&match, &Match::changed, this, &BoardArea::refresh);
    connect(&settings, &Settings::changed, this, &BoardArea::refresh);
    refresh();
}

void BoardArea::setBottom(Color side) {
    if (std::exchange(bottom_, side) != side) {
        refresh();
        emit flipped();
    }
}

int BoardArea::footerHeight() const {
    return 2 * footerGap + fontMetrics().height() + messages_->sizeHint().height();
}

void BoardArea::resizeEvent(QResizeEvent* /*event*/) {
    const int side = std::min(width(), height() - footerHeight());
    view_->setGeometry(0, 0, side, side);
    legend_->setGeometry(0, side + footerGap, side, fontMetrics().height());
    messages_->setGeometry(0, legend_->geometry().bottom() + 1 + footerGap, side,
                           messages_->sizeHint().height());
}

void BoardArea::refresh() {
    const Game& game = match_.game();
    Presentation shown{BoardViewState::of(game.position(), game.tree()[game.cursor()].move)};
    BoardViewState& board = shown.board;
    board.bottom = bottom_;
    board.selected = input_.selected();
    board.explanation = refusalMarks_;
    using enum Legend::Entry;
    shown.legend = {Legal, Safe, Threatened, Losing, Forbidden};
    if (board.selected)
        board.sight = sightOf(game.position(), *board.selected);
    if (game.tree().size() == 1)
        shown.text = tr("Click a piece to see where it can go, then click a square. Or drag it there.");
    for (const Overlay& overlay : overlays_)
        overlay(shown);
    if ((board.promotion = input_.promotion())) {
        board.pieces[board.promotion->to] = std::exchange(board.pieces[board.promotion->from], Piece());
        shown.text = tr("Choose what your pawn becomes, or click elsewhere to cancel.");
    }
    view_->board().show(std::move(board),
                        settings_->reducedMotion ? PieceLayer::Motion::Jump : PieceLayer::Motion::Glide);
    legend_->setEntries(std::move(shown.legend));
    messages_->setResting(shown.text);
}

void BoardArea::explainRefusal(const Verdict& verdict) {
    for (const Square culprit : verdict.culprits)
        refusalMarks_.push_back({culprit, culprit, Ink::Red});
    for (const SightLine& line : verdict.lines)
        refusalMarks_.push_back({line.from, line.to, Ink::Red});
    refresh();
    messages_->sayProblem(qt(verdict.text));
}

} // namespace sightline
