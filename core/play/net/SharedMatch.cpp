#include "play/net/SharedMatch.h"

#include "chess/notation/MoveWriter.h"

#include <QScopedValueRollback>

namespace sightline {

SharedMatch::SharedMatch(SharedGame& shared, Match& match, std::string name, Starter start)
    : shared_(shared), match_(match), name_(std::move(name)), start_(std::move(start)) {
    connect(&shared, &SharedGame::happened, this, &SharedMatch::updateMatch);
    connect(&shared, &SharedGame::contactChanged, this, &SharedMatch::updateMatch);
    updateMatch();
}

void SharedMatch::askToPlay(Move move) {
    shared_.request(
        {.kind = Event::Kind::Move, .text = QString::fromStdString(uciOf(move, Variant::Standard))});
}

void SharedMatch::updateMatch() {
    const Ledger& ledger = shared_.ledger();
    if (std::exchange(gameNumber_, ledger.gameNumber()) != ledger.gameNumber())
        startGame();
    if (!match_.isRefereed())
        return;
    const int before = plies();
    followMoves();
    match_.clock().setSpent(shared_.spent());
    match_.clock().setHeld(!ledger.clockRuns() || shared_.contact() != SharedGame::Contact::Connected);
    match_.imposePause(ledger.isPaused());
    if (ledger.outcome())
        match_.imposeOutcome(*ledger.outcome());
    if (ledger.outcome() || shared_.contact() == SharedGame::Contact::Ended)
        release();
    // Last, because a premove answers it with a request of its own.
    if (plies() > before)
        emit match_.machinePlayed();
}

void SharedMatch::startGame() {
    const Ledger& ledger = shared_.ledger();
    GameRecord record;
    if (ledger.hasStarted()) {
        const Terms& terms = ledger.terms();
        record.tags.set("Date", terms.date.toStdString());
        for (const Seat seat : {Seat::Host, Seat::Guest})
            record.tags.set(ledger.sideOf(seat) == Color::White ? "White" : "Black",
                            terms.names[seat].toStdString());
        if (terms.clocks)
            setTimeControls(record.tags, *terms.clocks);
    }
    const Color own = ledger.hasStarted() ? ledger.sideOf(shared_.seat()) : Color::White;
    const QScopedValueRollback starting(starting_, true);
    start_(std::move(record), own);
    Lineup lineup = match_.state().lineup;
    lineup.remote = !own;
    for (const Seat seat : {Seat::Host, Seat::Guest})
        lineup.halfPoints[ledger.sideOf(seat)] = ledger.halfPoints(seat);
    match_.setLineup(lineup);
    match_.share(*this, !own, name_);
}

/// Called after every event, so the two never differ by more than a move or a takeback, except at the start.
void SharedMatch::followMoves() {
    const Ledger& ledger = shared_.ledger();
    if (plies() > ledger.plies())
        match_.imposeTakeback(plies() - ledger.plies());
    while (plies() < ledger.plies())
        match_.imposeMove(ledger.move(plies()), ledger.spentOn(plies()));
}

void SharedMatch::release() {
    if (match_.isRefereed())
        match_.unshare();
}

} // namespace sightline
