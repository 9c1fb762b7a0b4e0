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
    /// Whether the board proves it, and it fits the fall so well that a longer look would change nothing.
    bool isBeyondDoubt(const Proven& cause) const;
    /// Asks for the second look at both positions.
    void lookAgain() { prover_.askAll({secondLookAfter({}), secondLookAfter(played_)}); }
    /// Worth a remark even on a small mistake: it is in view, and the score and the engine's lines bear it
    /// out.
    bool isPlainToSee(const Proven& cause) const;
    /// What says more than the material that is won: an attack on the king, or why the piece that wins it
    /// cannot simply be taken.
    std::optional<Proven> pointBehind(const Proven& cause);
    /// Where nothing is won by force: a difference between the two moves that can be seen on the board.
    std::optional<Proven> quietCause();
    /// How much of a fall there is to explain.
    Weight weight() const;
    /// See isSlip(const Evidence&).
    bool isSlip();

    const std::vector<Query>& queries() const { return prover_.queries(); }

private:
    /// The two moves are compared after so many plies, or where the proof ends if that is later.
    static constexpr int pliesCompared = 5;
    /// Material that is not won by force is compared after so many.
    static constexpr int pliesOfQuietLine = 11;
    /// In centipawns. The side that is this far behind has lost, and its scores hardly move any more.
    static constexpr int lostScore = -400;
    static constexpr int leastFallPerPoint = 70;
    static constexpr Points pointsOfPiece = pointsOf(PieceType::Knight);

    static bool isRout(EngineScore best);
    static bool isMated(EngineScore score);

    std::optional<Proven> allowedMate();
    std::optional<Proven> missedMate();
    std::optional<Proven> draw() const;
    std::optional<Proven> allowedLoss(Stake wanted);
    std::optional<Proven> lossTo(const std::vector<Move>& proposal, Stake stake);
    std::optional<Proven> lossToCapture(Stake stake);
    std::optional<Proven> missedWin(Stake wanted);

    // In BlameQuiet.cpp.
    std::optional<Opinion> rivalOf(Side side) const;
    int shareOf(Side side) const;
    bool isThePoint(Side side) const;
    bool isMostlyMissed() const;
    bool takesOtherwise() const;
    std::optional<Proven> causeInOtherReply(Side side);
    std::optional<Proven> forcingThreat(Side side);
    std::optional<Proven> lastingDifference(Side side);
    std::optional<Proven> slightCause(Side side);
    std::optional<Proven> plan(Side side);
    std::optional<Proven> differingBait(Side side);
    std::optional<Proven> factIn(const Opinion& whole, Side side, BoardFact::Kind kind) const;
    std::optional<Proven> differingFact(Side side, BoardFact::Kind kind) const;
    std::optional<Proven> lastingFact(Side side, BoardFact::Kind kind) const;
    bool comesAnyway(Side side) const;
    bool chasesMovedPiece(const Proven& threat) const;
    std::optional<Proven> differingGrab(Side side) const;
    std::optional<Proven> differingPressure(Side side);
    std::optional<Proven> differingThreat(Side side);
    std::optional<Proven> winOn(Side side, Stake stake);
    std::optional<Proven> sharpCause(Side side);
    Path pathOf(Side side) const { return side == Side::Allowed ? played_ : Path(); }
    const Opinion& opinionOf(Side side) const {
        return side == Side::Allowed ? evidence_.reply : evidence_.best;
    }

    // In BlameDifference.cpp.
    bool fallsIn(const MoveLine& line, Square square, int until) const;
    bool makesTheDifference(const Proven& gain) const;
    bool followsBetterMove(Move capture) const;
    bool isPartlyShared(const Proven& loss) const;
    Points savedByBetterMove(const Proven& loss) const;
    bool isSparedByBetterMove(const Proven& loss) const;
    bool strikesAnyway(const Proven& loss) const;

    bool missesGreaterCapture(Points lost) const;
    bool showsInScore(const Wins& wins) const;
    bool fitsFall(const Proven& win) const;
    Stake leastToExplainFall() const;
    /// How much better off in material the mover is at this ply of a line, or once it is next at rest.
    Points netOf(const MoveLine& line, int ply) const;

    const Evidence& evidence_;
    Prover prover_;
    Path played_;
    MoveLine afterPlayed_;
    MoveLine afterBetter_;
};

} // namespace sightline
