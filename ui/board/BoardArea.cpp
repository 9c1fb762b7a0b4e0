#include "ui/board/BoardArea.h"

#include "library/QtText.h"
#include "record/Comment.h"
#include "rules/MoveGen.h"
#include "sight/SquareWords.h"
#include "ui/board/SightHelp.h"

namespace sightline {
namespace {

constexpr int footerGap = 5;

} // namespace

BoardArea::BoardArea(const Match& match, const Settings& settings, PieceSet& art, QWidget* parent)
    : QWidget(parent), match_(match), settings_(settings), input_(match), view_(new BoardView(art, this)),
      legend_(new Legend(this)), messages_(new MessageLine(this)) {
    view_->setDetails([this](Square square) {
        return help() == Help::Full ? qt(threatsInWords(match_.game().position(), square)) : QString();
    });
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
    connect(&input_, &MoveInput::moveChosen, this, &BoardArea::confirm);
    connect(scene, &BoardScene::hovered, this, [this](std::optional<Square> square) {
        hovered_ = square;
        if (input_.selected() || view_->board().cursor().has_value() != hadCursor_)
            refresh();
    });
    connect(&match.game(), &Game::cursorMoved, this, [this] { doubted_.reset(); });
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
    Presentation shown{BoardViewState::of(game.position(), game.tree()[game.cursor()].move), hovered_};
    BoardViewState& board = shown.board;
    board.bottom = bottom_;
    board.selected = input_.selected();
    board.marks = marksOf(game.tree()[game.cursor()].annotation.comment);
    board.explanation = refusalMarks_;
    if (game.tree().size() == 1 && !teaching_ && !match_.machineToPlay() && !match_.isRefereed())
        shown.text = tr("Click a piece to pick it up, then click where it should go. Or drag it there.");
    hadCursor_ = view_->board().cursor().has_value();
    if (hadCursor_)
        shown.text =
            tr("The arrow keys move the frame, and Space picks up or puts down. F6 leaves the board.");
    presentSight(shown, input_.ourTurn(), help());
    if (settings_->threatMap && mostHelp_ == Help::Full && !teaching_ && !board.selected &&
        refusalMarks_.empty())
        presentThreatMap(shown, game.position());
    if (const auto& premove = input_.premove()) {
        if (premove->path)
            board.marks.push_back({premove->path->from, premove->path->to, Ink::Blue});
        shown.text = tr("Your move will be played as soon as it is your turn. Esc cancels it.");
    }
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

void BoardArea::teach() {
    teaching_ = true;
    refresh();
}

void BoardArea::setMostHelp(Help most) {
    if (std::exchange(mostHelp_, most) != most)
        refresh();
}

Help BoardArea::help() const {
    return teaching_ ? Help::Full : std::max(mostHelp_, settings_->help[input_.mover()]);
}

void BoardArea::confirm(Move move) {
    constexpr Points aPiece = 2; // what a knight loses for a pawn
    const Position& position = match_.game().position();
    const bool asks = settings_->confirmLosses && mostHelp_ == Help::Full && !teaching_ &&
                      help() != Help::Off && std::exchange(doubted_, move) != move;
    const auto exchange = asks ? exchangeAfter(position, move) : std::nullopt;
    if (!exchange || exchange->balance > -aPiece || countLegalMoves(position) == 1) {
        emit moveChosen(move);
        return;
    }
    refusalMarks_ = marksOf(*exchange, move);
    refusalMarks_.push_back({move.from(), move.to(), Ink::Blue});
    refresh();
    messages_->say({tr("Are you sure? %1").arg(qt(describe(*exchange, position, move))),
                    Message::Tone::Problem, tr("Play it"), [this, move] { emit moveChosen(move); }});
}

void BoardArea::explainRefusal(const Verdict& verdict) {
    refusalMarks_ = marksOf(verdict);
    refresh();
    messages_->sayProblem(qt(verdict.text));
}

} // namespace sightline
