#pragma once

#include "rules/Position.h"

#include <span>
#include <string>
#include <vector>

namespace sightline {

/// An engine's line, played out on the board. Plies count from 0, and position(n) stands before move(n).
class PlayedLine {
public:
    /// The moves are legal.
    PlayedLine(const Position& start, std::vector<Move> moves);

    int size() const { return static_cast<int>(moves_.size()); }
    Move move(int ply) const { return moves_[static_cast<std::size_t>(ply)]; }
    const Position& position(int ply) const { return positions_[static_cast<std::size_t>(ply)]; }
    bool endsInMate() const;

    /// Material that a side has won by the time the captures stop, and keeps for the rest of the line.
    struct Harvest {
        int plies = 0;
        Points gain = 0;
    };
    std::optional<Harvest> harvestOf(Color side) const;

    struct Fall {
        int ply = 0;
        /// Where its captor stood at the start of the watch.
        Square captor;
    };
    /// How the piece that stands on `square` in position(from) is captured before `until`, wherever it goes.
    std::optional<Fall> fallOf(Square square, int from, int until) const;

    /// "12... Bxf3 13. Qxf3 Nd4"
    std::string text(int from, int until) const;
    /// "the queen for a knight": what `side` has taken and given in the first plies, less the even trades.
    std::string spoilsOf(Color side, int plies) const;

private:
    Points gainAt(int ply, Color side) const;
    std::optional<Points> settledGainAt(int ply, Color side) const;

    std::vector<Move> moves_;
    std::vector<Position> positions_;
};

} // namespace sightline
