#include "ui/features/training/Showing.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "ui/board/BoardArea.h"

#include <cassert>

namespace sightline {

Showing::Showing(BoardArea& area) : QObject(&area), area_(area) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Showing::playNextMove);
    area.addOverlay([this](Presentation& shown) { present(shown); }, OverlayRank::Status, this);
}

void Showing::start(std::vector<Scene> scenes, Color bottom, std::chrono::milliseconds pause) {
    assert(!scenes.empty());
    scenes_ = std::move(scenes);
    timer_.setInterval(pause);
    area_.setLocked(true);
    area_.setBottom(bottom);
    beginScene();
}

void Showing::goOn() {
    assert(isRunning());
    scenes_.erase(scenes_.begin());
    if (isRunning())
        return beginScene();
    stop();
    emit ended();
}

void Showing::stop() {
    scenes_.clear();
    timer_.stop();
}

QString Showing::words() const {
    return qt(translated(scenes_.front().words));
}

void Showing::beginScene() {
    const Scene& scene = scenes_.front();
    line_ = Line(scene.start);
    timer_.stop();
    if (timer_.interval() == 0) {
        for (const Move move : scene.moves)
            line_.play(move);
    } else if (!scene.moves.empty()) {
        timer_.start();
    }
    area_.refresh();
    emit sceneBegun();
}

void Showing::playNextMove() {
    const std::vector<Move>& moves = scenes_.front().moves;
    line_.play(moves.at(line_.size()));
    if (line_.size() < moves.size())
        timer_.start();
    area_.refresh();
    emit moved();
}

void Showing::present(Presentation& shown) const {
    if (!isRunning())
        return;
    const Situation& now = line_.now();
    const Move last = line_.lastMove();
    BoardViewState board =
        now.isChess() ? BoardViewState::of(now.position(), last) : BoardViewState{now.placement()};
    if (!last.isNull())
        board.lastMove = Bitboard(last.from()) | last.destination();
    board.bottom = shown.board.bottom;
    board.stars = now.stars;
    if (line_.size() == scenes_.front().moves.size())
        board.marks = scenes_.front().marks;
    shown.board = board;
    shown.text.clear();
}

} // namespace sightline
