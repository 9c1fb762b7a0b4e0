#pragma once

#include "chess/rules/Position.h"

#include <optional>
#include <string>
#include <vector>

namespace sightline {

/// A line of moves, played out on the board. Plies count from 0, and position(n) stands before move(n).
class PlayedLine {
public:
    /// The moves are legal.
    PlayedLine(const Position& start, std::vector<Move> moves);
    /// The same, and then whatever captures still win something: an engine may stop in mid-exchange.
    static PlayedLine untilQuiet(const Position& start, std::vector<Move> moves);

    int size() const { return static_cast<int>(moves_.size()); }
    Move move(int ply) const;
    const Position& position(int ply) const;
    std::vector<Move> moves(int from, int until) const;
    bool captures(int ply) const { return static_cast<bool>(position(ply).captured(move(ply))); }
    bool checks(int ply) const { return position(ply + 1).inCheck(); }
    bool endsInMate() const;

    /// Material that a side has won by the time the captures stop, and keeps.
    struct Harvest {
        /// The end of the moves that win it.
        int plies = 0;
        Points gain = 0;
    };
    /// Each new high, counted from position(from). The first is the earliest that is a piece, or a fair part
    /// of all that is won, or of the stake: what falls afterwards is a consequence. The others follow in the
    /// order of play.
    std::vector<Harvest> harvestsOf(Color side, int from = 0, Points stake = 100) const;
    /// The gain of the first of those, or 0.
    Points gainFor(Color side) const;
    /// What `side` has won or lost once the line has settled.
    Points outcomeFor(Color side) const;
    /// What the move wins, with the captures that follow at once on its square.
    Points profitOf(int ply) const;

    struct Fall {
        int ply = 0;
        /// Where its captor stood at the start of the watch.
        Square captor;
    };
    /// How the piece that stands on `square` in position(from) is captured before `until`, wherever it goes.
    std::optional<Fall> fallOf(Square square, int from, int until) const;
    /// Where the piece that stands on `square` in position(ply) stood in position(from).
    Square originOf(Square square, int ply, int from) const;
    /// Whether the piece that stands on `square` in position(from) moves before `until`.
    bool movesPiece(Square square, int from, int until) const;
    /// The first promotion by `side` before `until`.
    std::optional<int> promotionBy(Color side, int until) const;

    /// "12... Bxf3 13. Qxf3 Nd4"
    std::string text(int from, int until) const;
    /// "the queen for a knight": what `side` takes and gives in these plies, less the even trades.
    /// Where that is a long list, it is the gain in points.
    std::string spoilsOf(Color side, int from, Harvest harvest) const;

private:
    Points leadAt(int ply, Color side) const;
    Points keptLeadAfter(int ply, Color side) const;
    int endOfHarvest(int capture, Points lead) const;

    std::vector<Move> moves_;
    std::vector<Position> positions_;
};

} // namespace sightline
