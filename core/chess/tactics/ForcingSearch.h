#pragma once

#include "chess/rules/Position.h"
#include "chess/tactics/Budget.h"

#include <vector>

namespace sightline {

/// What a checkmate counts for: more than all the material on a board.
inline constexpr Points matePoints = 200;

/// Which wins are looked for.
struct ForcingAim {
    /// The winner may make so many checks, captures or threats, each of which is tried against every reply.
    /// After them both sides only capture, promote, get out of check or mate in one. A piece that hangs
    /// needs 0, and a fork 1; with one more, the last capture too is tried against every reply.
    int moves = 2;
    /// Less is not reported. With 0 or less, a move that wins nothing gets its count too.
    Points least = 1;
    /// The search may stop at this much, and `Win::points` is then only a lower bound.
    Points enough = matePoints;
    /// So many of the winner's moves, from the first, may be threats that neither check nor capture.
    int quietMoves = moves;
};

struct Win {
    /// Net, and the least that any defence gives up; matePoints for a mate.
    Points points = 0;
    /// Best play for both, until nothing more is taken. If `enough` was reached, only its first move is sure.
    std::vector<Move> line;

    bool mates() const { return points == matePoints; }
};

/// Counts material only. The winner plays forcing moves and the defender any, and the winner keeps a gain
/// only if a move then saves whatever the defender attacks. A stalemate wins nothing. All questions to one
/// search share its budget, and an answer is always one that was finished before that ran out.
class ForcingSearch {
public:
    explicit ForcingSearch(int positions) : budget_(positions) {}

    /// The most that the side to move wins, in the fewest moves. The line is not empty if `least` is above 0.
    std::optional<Win> win(const Position& position, ForcingAim aim);
    /// The same for a line that begins with this legal move, which need not be forcing. It counts as the
    /// first of the aim's moves.
    std::optional<Win> winBy(const Position& position, Move move, ForcingAim aim);

    /// If so, finding nothing has proved nothing.
    bool ranOut() const { return budget_.ranOut(); }

private:
    Budget budget_;
};

} // namespace sightline
