#pragma once

#include "chess/rules/Position.h"

#include <vector>

namespace sightline {

/// Legal moves from a position, and the material that is won and kept along them. It speaks of this line
/// alone: ForcingSearch says whether another defence would do better.
class MoveLine {
public:
    MoveLine(const Position& start, std::vector<Move> moves);
    /// Goes on with the richest capture for as long as one wins anything, so as not to end in mid-exchange.
    static MoveLine untilQuiet(const Position& start, std::vector<Move> moves);

    int size() const { return static_cast<int>(moves_.size()); }
    Move move(int ply) const;
    /// Before move(ply); position(size()) is the last.
    const Position& position(int ply) const;
    const Position& last() const { return positions_.back(); }
    const std::vector<Move>& moves() const { return moves_; }
    std::vector<Move> movesUntil(int ply) const;
    bool captures(int ply) const { return static_cast<bool>(position(ply).captured(move(ply))); }
    bool checks(int ply) const { return position(ply + 1).inCheck(); }
    bool endsInMate() const;

    /// The first ply from this one on at which nobody is in check or about to capture, or else the end.
    int restAfter(int ply) const;

    /// What move(ply) wins, with the captures that follow at once on its square.
    Points profitOf(int ply) const;

    /// Material that is won and kept.
    struct Gain {
        /// The capture or promotion that wins it.
        int ply = 0;
        /// Where the exchange that it is part of is over.
        int end = 0;
        /// The least that the winner is better off than in position(from), from `end` on.
        Points points = 0;
    };
    /// The first capture or promotion from `from` on that leaves `side` at least `least` better off, and
    /// still so wherever the line is at rest within the next `keptFor` plies. It is not at rest during a
    /// check or before a capture; at its end, a capture that the side to move has waiting is counted.
    std::optional<Gain> firstGain(Color side, Points least, int from = 0, int keptFor = 4) const;

    struct Fall {
        int ply = 0;
        /// Where its captor stood in position(from).
        Square captor;
    };
    /// How the piece that stands on `square` in position(from) is captured before `until`, wherever it goes.
    std::optional<Fall> fallOf(Square square, int from, int until) const;
    /// Where the piece that stands on `square` in position(ply) stood in position(from).
    Square originOf(Square square, int ply, int from) const;

private:
    bool isAtRest(int ply) const;
    Points restingLead(int ply, Color side) const;

    std::vector<Move> moves_;
    std::vector<Position> positions_;
};

} // namespace sightline
