#pragma once

#include "chess/rules/MoveList.h"
#include "chess/rules/Position.h"
#include "chess/tactics/Budget.h"

#include <vector>

namespace sightline {

/// A move with which the side to move gives checkmate.
std::optional<Move> matingMove(const Position& position);
/// The same, where the position's legal moves are at hand.
std::optional<Move> matingMove(const Position& position, const MoveList& moves);
/// The checkmate that the waiting side would give if it could move again.
std::optional<Move> threatenedMate(const Position& position);

/// Which mates are looked for.
struct MateAim {
    /// The most moves of the winner's.
    int moves = 2;
    /// So many of them, from the first, may be any move. The rest are checks.
    int freeMoves = moves;
};

/// A mate that it finds holds against every defence. Where it finds none and has not run out, there is none
/// of the kind aimed at. All questions to one search share its budget.
class MateSearch {
public:
    explicit MateSearch(int positions) : budget_(positions) {}

    /// The shortest mate by the side to move, against the most stubborn defence: 2n - 1 plies for n moves.
    std::optional<std::vector<Move>> mate(const Position& position, MateAim aim);
    /// The same for a mate that begins with this legal move, which counts as the first of the aim's moves.
    std::optional<std::vector<Move>> mateBy(const Position& position, Move move, MateAim aim);
    /// For the side that defends: a move after which the opponent has no such mate.
    std::optional<Move> defence(const Position& position, MateAim aim);

    bool ranOut() const { return budget_.ranOut(); }

private:
    std::optional<Move> winningMove(const Position& position, MateAim aim);
    bool everyReplyLoses(const Position& position, MateAim aim);
    std::optional<std::vector<Move>> lineFrom(const Position& position, Move move, MateAim aim);

    Budget budget_;
    /// The last move that mated is tried first.
    Move lastWinner_;
};

} // namespace sightline
