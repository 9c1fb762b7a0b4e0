#pragma once

#include "chess/pgn/Outcome.h"
#include "chess/rules/Position.h"
#include "play/net/Event.h"

namespace sightline {

/// The events so far, and the game that they add up to. It has the rules of a shared game, and no clock or
/// socket.
class Ledger {
public:
    static constexpr int mostEvents = 20'000;

    std::optional<Fault> check(const Event& event) const;
    /// The event has passed check().
    void add(const Event& event);

    const std::vector<Event>& events() const { return events_; }
    int size() const { return static_cast<int>(events_.size()); }
    bool hasStarted() const { return !events_.empty(); }
    /// These need a start.
    const Terms& terms() const { return events_.front().terms; }
    Color sideOf(Seat seat) const { return seat == Seat::Host ? hostSide_ : !hostSide_; }

    /// Goes up with each rematch.
    int gameNumber() const { return gameNumber_; }
    /// Of the games before this one. A win counts two.
    int halfPoints(Seat seat) const { return halfPoints_[seat]; }
    int plies() const { return static_cast<int>(steps_.size()) - 1; }
    Move move(int ply) const { return steps_[static_cast<std::size_t>(ply) + 1].move; }
    Millis spentOn(int ply) const { return steps_[static_cast<std::size_t>(ply) + 1].spent; }
    const Position& position() const { return steps_.back().position; }
    Status status() const { return statusWith(position(), 0); }
    /// After a legal move.
    Status statusAfter(Move move) const { return statusWith(position().after(move), 1); }
    const std::optional<Outcome>& outcome() const { return outcome_; }
    const std::optional<Event>& offer() const { return offer_; }
    std::optional<Seat> leaver() const { return leaver_; }
    /// The last Help event of each.
    const BySeat<std::optional<Event>>& help() const { return help_; }
    int lastGuestSerial() const { return lastGuestSerial_; }

    bool isPaused() const { return paused_; }
    bool isAway() const { return away_; }
    bool clockRuns() const {
        return hasStarted() && terms().clocks && plies() > 0 && !paused_ && !away_ && !outcome_ && !leaver_;
    }
    /// Of the present turn, as of the last event.
    Millis spent() const { return spent_; }
    /// For the side to move, in a game with clocks.
    Millis timeLeftAfter(Millis spent) const;

private:
    struct Step {
        Position position = Position::initial();
        Move move;
        Millis spent{};
        ByColor<Millis> left;
    };

    std::optional<Fault> checkPlay(const Event& event) const;
    std::optional<Fault> checkOffer(const Event& event) const;
    /// If the position stands so many more times than it has so far.
    Status statusWith(const Position& reached, int more) const;
    void newGame(Color hostSide);
    void play(const Event& event);
    void grant(const Event& offer);
    void boardChanged();

    std::vector<Event> events_;
    std::vector<Step> steps_{Step()};
    Color hostSide_ = Color::White;
    int gameNumber_ = 0;
    BySeat<int> halfPoints_;
    /// How many events there were after the last that changed the board, and after the open offer.
    int boardChangedAt_ = 0, offeredAt_ = 0;
    int lastGuestSerial_ = 0;
    std::optional<Outcome> outcome_;
    std::optional<Event> offer_;
    std::optional<Seat> leaver_;
    BySeat<std::optional<Event>> help_;
    Millis spent_{};
    bool paused_ = false, away_ = false;
};

} // namespace sightline
