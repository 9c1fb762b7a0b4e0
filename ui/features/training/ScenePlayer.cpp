#include "ui/features/training/ScenePlayer.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "ui/board/BoardAccessibility.h"
#include "ui/board/BoardArea.h"

#include <cassert>

namespace sightline {

ScenePlayer::ScenePlayer(BoardArea& area) : QObject(&area), area_(area) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &ScenePlayer::playNextMove);
    area.addOverlay([this](Presentation& shown) { present(shown); }, OverlayRank::Status, this);
}

void ScenePlayer::load(std::vector<Scene> scenes) {
    scenes_ = std::move(scenes);
    stop();
}

void ScenePlayer::start(std::chrono::milliseconds pause) {
    assert(hasScenes());
    at_ = 0;
    timer_.setInterval(pause);
    area_.setLocked(true);
    area_.setBottom(Color::White);
    beginScene();
}

void ScenePlayer::goOn() {
    assert(isRunning());
    ++at_;
    if (isRunning())
        return beginScene();
    stop();
    emit ended();
}

void ScenePlayer::stop() {
    at_ = scenes_.size();
    timer_.stop();
}

QString ScenePlayer::words() const {
    return qt(translated(scenes_.at(at_).words));
}

QString ScenePlayer::sceneInWords() const {
    const Scene& scene = scenes_.at(at_);
    Situation now = scene.start;
    QStringList sentences{piecesInWords(now.placement())};
    for (const Move move : scene.moves) {
        sentences << stepInWords(now.placement(), move);
        now = now.after(move);
    }
    sentences << marksInWords(scene.marks, now.stars);
    sentences.removeAll(QString());
    return sentences.join(u'\n');
}

void ScenePlayer::beginScene() {
    const Scene& scene = scenes_.at(at_);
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

void ScenePlayer::playNextMove() {
    const std::vector<Move>& moves = scenes_.at(at_).moves;
    line_.play(moves.at(line_.size()));
    if (line_.size() < moves.size())
        timer_.start();
    area_.refresh();
    emit moved();
}

void ScenePlayer::present(Presentation& shown) const {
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
    if (line_.size() == scenes_.at(at_).moves.size())
        board.marks = scenes_.at(at_).marks;
    shown.board = board;
    shown.text.clear();
}

} // namespace sightline
