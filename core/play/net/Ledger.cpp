#include "play/net/Ledger.h"

#include "chess/notation/MoveReader.h"
#include "play/match/Endings.h"

#include <algorithm>

namespace sightline {
namespace {

std::optional<Fault> unless(bool fine, Fault fault) {
    return fine ? std::nullopt : std::optional(fault);
}

} // namespace

Status Ledger::statusWith(const Position& reached, int more) const {
    const auto same = [&reached](const Step& step) { return step.position.key() == reached.key(); };
    return statusOf(reached, more + static_cast<int>(std::ranges::count_if(steps_, same)));
}

Millis Ledger::timeLeftAfter(Millis spent) const {
    const Color side = position().sideToMove();
    return (*terms().clocks)[side].during(steps_.back().left[side], spent, plies() / 2);
}

std::optional<Fault> Ledger::check(const Event& event) const {
    using enum Event::Kind;
    // Talk must not use up the room that the game needs.
    if (size() >= (event.kind == Chat || event.kind == Help ? mostEvents / 2 : mostEvents))
        return Fault::TooLong;
    if ((event.kind <= Flag && event.by != Seat::Host) || event.seen > size())
        return Fault::Forged;
    if (leaver_ || hasStarted() == (event.kind == Start))
        return Fault::NotNow;
    switch (event.kind) {
    case Start:
    case Away:
    case Back:
    case Help:
    case Chat:
    case Leave: return std::nullopt;
    case Flag: return unless(clockRuns() && timeLeftAfter(event.spent) <= Millis(), Fault::Forged);
    case Pause:
    case Resume: return unless(terms().clocks && !outcome_, Fault::NotNow);
    case Resign: return unless(!outcome_, Fault::NotNow);
    case Move:
    case ClaimDraw: return checkPlay(event);
    default: return checkOffer(event);
    }
}

std::optional<Fault> Ledger::checkPlay(const Event& event) const {
    if (event.seen < boardChangedAt_)
        return Fault::Crossed;
    if (outcome_)
        return Fault::NotNow;
    if (event.kind == Event::Kind::ClaimDraw)
        return unless(allowsDrawClaim(status()), Fault::NotNow);
    if (sideOf(event.by) != position().sideToMove())
        return Fault::OutOfTurn;
    if (terms().clocks && timeLeftAfter(event.spent) <= Millis())
        return Fault::NotNow;
    return unless(static_cast<bool>(readMove(position(), event.text.toStdString())), Fault::IllegalMove);
}

std::optional<Fault> Ledger::checkOffer(const Event& event) const {
    using enum Event::Kind;
    if (!event.isOffer())
        return unless(offer_ && offer_->by != event.by && event.seen >= offeredAt_, Fault::Crossed);
    // Two offers of a draw or a rematch agree. Two takebacks mean different moves.
    const bool agrees =
        offer_ && offer_->by != event.by && offer_->kind == event.kind && event.kind != OfferTakeback;
    if (event.seen < boardChangedAt_ || (offer_ && offer_->by != event.by && !agrees))
        return Fault::Crossed;
    if (event.kind == OfferTakeback && plies() < (sideOf(event.by) == Color::White ? 1 : 2))
        return Fault::NotNow;
    return unless(outcome_.has_value() == (event.kind == OfferRematch), Fault::NotNow);
}

void Ledger::add(const Event& event) {
    using enum Event::Kind;
    events_.push_back(event);
    spent_ = event.spent;
    if (event.by == Seat::Guest)
        lastGuestSerial_ = event.serial;
    const bool wasOver = outcome_.has_value();
    switch (event.kind) {
    case Start: newGame(event.terms.hostSide); break;
    case Away:
    case Back: away_ = event.kind == Away; break;
    case Pause:
    case Resume: paused_ = event.kind == Pause; break;
    case Flag: outcome_ = outcomeOfFlag(position()); break;
    case Move: play(event); break;
    case OfferTakeback:
    case OfferDraw:
    case OfferRematch:
        if (offer_ && offer_->by != event.by) {
            grant(event);
        } else {
            offer_ = event;
            offeredAt_ = size();
        }
        break;
    case Accept: grant(Event(*offer_)); break;
    case Decline: offer_.reset(); break;
    case Resign: outcome_ = outcomeOfResignation(position(), sideOf(event.by)); break;
    case ClaimDraw: outcome_ = outcomeOfClaim(status()); break;
    case Help: help_[event.by] = event; break;
    case Chat: break;
    case Leave: leaver_ = event.by; break;
    }
    if ((outcome_ && !wasOver) || leaver_)
        offer_.reset();
}

void Ledger::newGame(Color hostSide) {
    if (outcome_)
        for (const Seat seat : {Seat::Host, Seat::Guest})
            halfPoints_[seat] += halfPointsOf(outcome_->result, sideOf(seat));
    hostSide_ = hostSide;
    ++gameNumber_;
    steps_ = {Step()};
    if (const auto& clocks = terms().clocks)
        steps_.front().left = {
            {(*clocks)[Color::White].startingTime(), (*clocks)[Color::Black].startingTime()}};
    outcome_.reset();
    boardChanged();
}

void Ledger::play(const Event& event) {
    const Color side = position().sideToMove();
    const Move made = *readMove(position(), event.text.toStdString());
    Step step{position().after(made), made, event.spent, steps_.back().left};
    if (terms().clocks)
        step.left[side] = (*terms().clocks)[side].afterMove(step.left[side], event.spent, plies() / 2);
    steps_.push_back(step);
    outcome_ = automaticOutcome(status(), !side);
    boardChanged();
}

void Ledger::grant(const Event& offer) {
    if (offer.kind == Event::Kind::OfferRematch)
        return newGame(!hostSide_);
    if (offer.kind == Event::Kind::OfferDraw) {
        outcome_ = {Result::Draw, Cause::Agreement};
        return;
    }
    do
        steps_.pop_back();
    while (position().sideToMove() != sideOf(offer.by));
    boardChanged();
    paused_ = terms().clocks.has_value();
}

void Ledger::boardChanged() {
    boardChangedAt_ = size();
    offer_.reset();
    spent_ = {};
    paused_ = false;
}

} // namespace sightline
