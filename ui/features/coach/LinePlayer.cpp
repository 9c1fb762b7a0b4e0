#include "ui/features/coach/LinePlayer.h"

#include "chess/notation/MoveWriter.h"
#include "data/text/QtText.h"
#include "play/game/Game.h"
#include "teach/coach/Review.h"
#include "ui/board/BoardArea.h"

#include <cassert>

namespace sightline {
namespace {

constexpr std::chrono::milliseconds beforeFirstMove{500};
constexpr std::chrono::milliseconds betweenMoves{1200};
constexpr std::chrono::milliseconds afterLastMove{2600};

} // namespace

LinePlayer::LinePlayer(BoardArea& area, const Game& game, QObject* parent) : QObject(parent), area_(area) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &LinePlayer::step);
    connect(&game, &Game::cursorMoved, this, &LinePlayer::stop);
    connect(&area.view().board(), &BoardScene::pressed, this, &LinePlayer::stop);
    area.addOverlay([this](Presentation& shown) { present(shown); }, OverlayRank::Task, this);
}

void LinePlayer::play(const MoveReview& verdict) {
    const Explanation& told = verdict.explanation;
    play(told.missed ? verdict.before : verdict.before.after(verdict.move),
         told.missed ? told.line() : told.replies());
}

void LinePlayer::play(const Position& start, std::vector<Move> moves) {
    assert(!moves.empty());
    line_.emplace(start, std::move(moves));
    shownPlies_ = 0;
    timer_.start(beforeFirstMove);
    area_.messages().say({});
    area_.refresh();
}

void LinePlayer::stop() {
    if (!line_)
        return;
    line_.reset();
    timer_.stop();
    area_.refresh();
}

void LinePlayer::step() {
    if (shownPlies_ == line_->size())
        return stop();
    ++shownPlies_;
    timer_.start(shownPlies_ == line_->size() ? afterLastMove : betweenMoves);
    area_.refresh();
}

void LinePlayer::present(Presentation& shown) const {
    if (!line_)
        return;
    const Color bottom = shown.board.bottom;
    shown.board = BoardViewState::of(line_->position(shownPlies_),
                                     shownPlies_ == 0 ? Move() : line_->move(shownPlies_ - 1));
    shown.board.bottom = bottom;
    if (shownPlies_ < line_->size()) {
        const Move next = line_->move(shownPlies_);
        shown.board.explanation = {{next.from(), next.destination(), Ink::Blue}};
    }
    shown.text = tr("Just imagine: %1")
                     .arg(qt(localLineOf(line_->position(0), line_->movesUntil(std::max(1, shownPlies_)))));
}

} // namespace sightline
