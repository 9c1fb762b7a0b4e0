#pragma once

#include "teach/coach/Prover.h"

namespace sightline {

/// Finds why one move is worse than the best. It proposes claims, has them proved, and keeps one only if it
/// fails after the better move and accounts for a fair part of the fall in score.
class Blame {
public:
    /// A cause lies in what the move allows, or in what it misses.
    enum class Side : std::uint8_t { Allowed, Missed };

    /// The evidence has a best move, and outlives this.
    explicit Blame(const Evidence& evidence);

    /// A mate, a draw, or material. What the move allows has its first ply at 1, and what it misses at 0.
    std::optional<Proven> tacticalCause();
    /// Why the piece that wins material cannot simply be taken, where no tactic says so already.
    std::optional<Proven> baitBehind(const Proven& cause);
    /// Where nothing is won by force: a difference between the two moves that can be seen on the board.
    std::optional<Proven> quietCause();
    /// The causal test: whether a good part of the fall goes once the reply, or the better move, is
    /// forbidden.
    bool isThePoint(Side side) const;
    /// The side on which more depends.
    Side keySide() const;
    /// See isSlip(const Evidence&).
    bool isSlip();

    const std::vector<Query>& queries() const { return prover_.queries(); }

private:
    /// The two moves are compared after so many plies, or where the proof ends if that is later.
    static constexpr int pliesCompared = 5;
    /// Material that is not won by force is compared after so many.
    static constexpr int pliesOfQuietLine = 11;

    std::optional<Proven> allowedMate();
    std::optional<Proven> missedMate();
    std::optional<Proven> draw() const;
    std::optional<Proven> allowedLoss(Points least, bool isPatient = false);
    std::optional<Proven> lossTo(const std::vector<Move>& proposal, Stake stake);
    std::optional<Proven> lossToCapture(Stake stake);
    std::optional<Proven> missedWin(Points least, bool isPatient = false);

    // In BlameQuiet.cpp.
    std::optional<Opinion> rivalOf(Side side) const;
    int shareOf(Side side) const;
    std::optional<Proven> sharpCauseOn(const std::vector<Side>& sides);
    std::optional<Proven> slightCauseOn(const std::vector<Side>& sides);
    std::optional<Proven> causeInOtherReply();
    std::optional<Proven> slightFact(Side side, BoardFact::Kind kind) const;
    std::optional<Proven> factIn(const Opinion& whole, Side side, BoardFact::Kind kind) const;
    std::optional<Proven> differingFact(Side side, BoardFact::Kind kind) const;
    bool comesAnyway(Side side) const;
    bool fallsAnyway(Side side, const Proven& threat) const;
    bool chasesMovedPiece(const Proven& threat) const;
    std::optional<Proven> differingGrab(Side side) const;
    std::optional<Proven> differingBait(Side side);
    std::optional<Proven> differingPressure(Side side) const;
    std::optional<Proven> differingThreat(Side side) const;
    std::optional<Proven> slowWin(Side side);
    std::optional<Proven> sharpCause(Side side);
    Path pathOf(Side side) const { return side == Side::Allowed ? played_ : Path(); }
    const Opinion& opinionOf(Side side) const {
        return side == Side::Allowed ? evidence_.reply : evidence_.best;
    }

    /// Whether the piece that stands there at the start is taken, and not in a trade.
    static bool isWonIn(const MoveLine& line, Square square);
    bool isSparedByBetterMove(const Proven& loss) const;
    bool missesGreaterCapture(Points lost) const;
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

} // namespace sightline
