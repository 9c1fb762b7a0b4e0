#pragma once

#include "teach/coach/Prover.h"

namespace sightline {

/// Finds why one move is worse than the best. It proposes claims, has them proved, and keeps one only if it
/// fails after the better move and accounts for a fair part of the fall in score.
class Blame {
public:
    /// The evidence has a best move, and outlives this.
    explicit Blame(const Evidence& evidence);

    /// A mate, a draw, or material. What the move allows has its first ply at 1, and what it misses at 0.
    std::optional<Proven> tacticalCause();
    /// Why the piece that wins material cannot simply be taken, where no tactic says so already.
    std::optional<Proven> baitBehind(const Proven& cause);
    /// A difference between the two moves that can be seen on the board.
    std::optional<Proven> quietCause();
    /// See isSlip(const Evidence&).
    bool isSlip();

    const std::vector<Query>& queries() const { return prover_.queries(); }

private:
    std::optional<Proven> allowedMate();
    std::optional<Proven> missedMate();
    std::optional<Proven> draw() const;
    std::optional<Proven> allowedLoss(Points least);
    std::optional<Proven> lossTo(const std::vector<Move>& proposal, Stake stake);
    std::optional<Proven> lossToCapture(Stake stake);
    std::optional<Proven> missedWin(Points least);
    std::optional<Proven> differingFact(BoardFact::Kind kind) const;
    bool betterMoveStandsAlone();
    std::optional<Proven> allowedThreat(Points least) const;
    std::optional<Proven> missedThreat(Points least) const;
    std::optional<Proven> allowedDeeds() const;
    std::optional<Proven> missedDeeds() const;

    bool isSparedByBetterMove(const Proven& loss) const;
    bool fitsFall(const Proven& win) const;
    bool strikesAnyway(const Proven& loss) const;
    Points leastToExplainFall() const;
    /// How much better off in material the mover is at this ply of a line, or once it is next at rest.
    Points netOf(const MoveLine& line, int ply) const;

    const Evidence& evidence_;
    Prover prover_;
    Path played_;
    MoveLine afterPlayed_;
    MoveLine afterBetter_;
};

/// What the better move does, and the move played does not.
std::vector<Idea> ideasOnlyOfBetterMove(const Evidence& evidence);

} // namespace sightline
