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
    const Ledger& ledger = shared_.ledger();
    const bool isOwnTurn = ledger.sideOf(shared_.seat()) == ledger.position().sideToMove();
    if (held_ != move && isOwnTurn && bringsDrawClaim(ledger.status(), ledger.statusAfter(move)))
        hold(move);
    else
        sendMove(move, false);
}

void SharedMatch::releaseMove(bool claimsDraw) {
    if (held_)
        sendMove(*held_, claimsDraw);
}

void SharedMatch::hold(std::optional<Move> move) {
    if (std::exchange(held_, move) != move)
        emit heldMoveChanged();
}

void SharedMatch::sendMove(Move move, bool claimsDraw) {
    hold(std::nullopt);
    const QString text = QString::fromStdString(uciOf(move, Variant::Standard));
    shared_.request({.kind = Event::Kind::Move, .text = text, .claimsDraw = claimsDraw});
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
    if (plies() != before || !match_.isRefereed())
        hold(std::nullopt);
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
