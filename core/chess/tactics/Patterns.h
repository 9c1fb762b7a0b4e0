#pragma once

#include "chess/tactics/MoveLine.h"

namespace sightline {

/// A device on the board by which a line goes on to win. It is there in the position after move(ply), where
/// its squares are given; only for a plain capture are they those of the position before.
struct Pattern {
    /// Where one move makes several, the earlier one here explains it better.
    enum class Kind : std::uint8_t {
        InBetween,       ///< a forcing move before taking back the victim
        Hanging,         ///< the capture of something unguarded
        Trap,            ///< the victim has no safe square
        Attraction,      ///< the victim is lured onto the square of a sacrifice or a trade
        Discovery,       ///< the agent is uncovered, and attacks the victim, which may be the king
        PinnedGuard,     ///< victims: pinned, behind. The pinned piece cannot take the piece that moved
        Skewer,          ///< victims: in front, behind
        Fork,            ///< victims: the dearest first
        RemovedGuard,    ///< the guard is captured; the victim is what it guarded
        Overload,        ///< victims: the guard that has to take back, and what else it guarded
        Deflection,      ///< victims: the guard that is driven or lured away, and the square that it guarded
        Promotion,       ///< the agent is the pawn, which queens or costs a piece
        Pin,             ///< victims: pinned, behind. The pinned piece or the one behind it is won
        CheaperAttacker, ///< the capture of something guarded, by a cheaper piece
        Outnumbered,     ///< the capture of something that has too few guards
        MateThreat,      ///< the victim is the king
        DoubleAttack,    ///< two victims, of different pieces
    };

    Kind kind = Kind::Hanging;
    /// The winner's move that makes it.
    int ply = 0;
    /// What the line wins by it; matePoints if it leads to mate.
    Points points = 0;
    /// The winner's piece that does the work.
    Square agent;
    /// The loser's pieces that suffer.
    std::vector<Square> victims;

    bool isPlainCapture() const {
        return kind == Kind::Hanging || kind == Kind::CheaperAttacker || kind == Kind::Outnumbered;
    }
};

/// The part of a line in which one side wins material or mates.
struct WinningPart {
    /// The winner's first move.
    int first = 0;
    /// The ply after its last.
    int end = 0;
    /// All that is won, or matePoints.
    Points points = 0;
    /// Where the loser captured with the move before `first`, if it did: taking back there is no pattern.
    std::optional<Square> lastCapture;
};

/// The patterns that the line goes on to win by. First come those that account for half of the win or more,
/// then those that every book names (not the last three kinds), then the earlier, then by their kind.
std::vector<Pattern> patternsIn(const MoveLine& line, const WinningPart& part);
/// For a line whose first move is the winner's, and that ends once it has won.
std::vector<Pattern> patternsIn(const Position& start, const std::vector<Move>& moves,
                                std::optional<Square> lastCapture = std::nullopt);

/// The square on which this move captures, if it does.
std::optional<Square> captureSquareOf(const Position& before, Move move);

} // namespace sightline
