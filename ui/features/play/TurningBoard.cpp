#include "ui/features/play/TurningBoard.h"

namespace sightline {

TurningBoard::TurningBoard(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    delay_.setSingleShot(true);
    bind("turnBoard", {[this] { toggle(); }, [this] { return isBetweenTwoHere(); },
                       [this] { return match().state().lineup.turnsBoard; }});
    connect(&delay_, &QTimer::timeout, this, [this] { area().setBottom(mover_.value_or(area().bottom())); });
    connect(&game(), &Game::loaded, this, [this] { mover_.reset(); });
    connect(&match(), &Match::changed, this, &TurningBoard::noticeTurn);
    noticeTurn();
}

bool TurningBoard::isBetweenTwoHere() const {
    return match().state().mode == Match::Mode::Play && !match().ownSide() && !match().isExhibition();
}

void TurningBoard::toggle() {
    Lineup lineup = match().state().lineup;
    lineup.turnsBoard = !lineup.turnsBoard;
    match().setLineup(lineup);
}

void TurningBoard::noticeTurn() {
    const Match::State& state = match().state();
    std::optional<Color> mover;
    if (state.lineup.turnsBoard && isBetweenTwoHere() && !match().isOverAtHead())
        mover = game().tree()[state.head].position.sideToMove();
    if (mover == mover_)
        return;
    // Whoever has moved sees the piece arrive first.
    const bool waits = mover_ && !workspace().settings->reducedMotion;
    mover_ = mover;
    delay_.start(waits ? 450 : 0);
}

} // namespace sightline
