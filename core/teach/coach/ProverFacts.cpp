#include "chess/tactics/Captures.h"
#include "chess/tactics/Geometry.h"
#include "chess/tactics/MateSearch.h"
#include "teach/coach/Prover.h"
#include "teach/coach/Structure.h"

#include <algorithm>

namespace sightline {
namespace {

/// A fact must show within so many plies.
constexpr int pliesToShowFact = 7;
constexpr int pliesOfPawnRace = 13;
/// In centipawns.
constexpr int levelScore = 50;
constexpr int winningScore = 200;

/// Looks for one kind of fact in an engine's line.
class FactFinder {
public:
    struct Found {
        Square square;
        /// The ply after the last that shows it.
        int end = 0;
    };
    using Result = std::optional<Found>;

    FactFinder(const MoveLine& line, int first, EngineScore score)
        : line_(line), first_(first), horizon_(std::min(line.size(), first + pliesToShowFact)), score_(score),
          start_(line.position(first)), winner_(start_.sideToMove()) {}

    Result find(BoardFact::Kind kind) const {
        using enum BoardFact::Kind;
        switch (kind) {
        case MatingAttack: return matingAttack();
        case EndlessChecks: return endlessChecks();
        case LostEnding: return score_.worth() >= winningScore ? pawnEnding() : std::nullopt;
        case DrawnEnding: return std::abs(score_.worth()) <= levelScore ? pawnEnding() : std::nullopt;
        case Promotion: return promotion();
        case PassedPawn: return passedPawn();
        case KingHunt: return kingHunt();
        case Onslaught: return onslaught();
        case Lever: return lever();
        case LostCastling: return lostCastling();
        case BrokenPawns: return brokenPawns();
        case Invasion: return invasion();
        case Centre: return centre();
        case Castling: return castling();
        case Opposition: return opposition();
        case KingMarch: break;
        }
        return kingMarch();
    }

private:
    Square hunted() const { return start_.king(!winner_); }
    bool moves(int ply, PieceType type) const {
        return line_.position(ply).at(line_.move(ply).from()).is(type);
    }
    bool hasAnswer() const { return first_ + 1 < line_.size(); }

    Result matingAttack() const {
        const bool attacks = score_.isMate() && score_.value > 0 && line_.checks(first_);
        return attacks ? Result({hunted(), horizon_}) : std::nullopt;
    }

    Result endlessChecks() const {
        if (score_.isMate() || score_.value != 0 || !start_.pieces(winner_, PieceType::Queen))
            return std::nullopt;
        const int end = std::min(line_.size(), first_ + 5);
        for (int ply = first_; ply < std::min(end, first_ + 3); ply += 2)
            if (!line_.checks(ply))
                return std::nullopt;
        return Found{hunted(), end};
    }

    Result pawnEnding() const {
        if (isPawnEnding(line_.position(0)))
            return std::nullopt;
        for (int ply = first_; ply <= std::min(horizon_, first_ + 3); ++ply)
            if (isPawnEnding(line_.position(ply)))
                return Found{hunted(), std::max(ply, first_ + 1)};
        return std::nullopt;
    }

    /// With more pieces about, a promotion far down a line is neither forced nor the point.
    Result promotion() const {
        if (!isEndgame(start_))
            return std::nullopt;
        for (int ply = first_; ply < std::min(line_.size(), first_ + pliesOfPawnRace); ply += 2) {
            const Move step = line_.move(ply);
            const bool costs = step.isPromotion() && line_.profitOf(ply) > 1;
            if (costs && score_.worth() > -levelScore)
                return Found{line_.originOf(step.from(), ply, first_), line_.restAfter(ply + 1)};
        }
        return std::nullopt;
    }

    /// It takes two steps, comes within two of promotion, and stays on the board.
    Result passedPawn() const {
        BySquare<int> steps;
        for (int ply = first_; ply < horizon_; ply += 2) {
            const Move step = line_.move(ply);
            if (!moves(ply, PieceType::Pawn))
                continue;
            const Square pawn = line_.originOf(step.from(), ply, first_);
            const bool isFree = passedPawns(line_.position(first_), winner_).has(pawn);
            if (++steps[pawn] >= 2 && isFree && rankFrom(winner_, step.to().rank()) >= 5 &&
                !line_.fallOf(pawn, first_, ply + 6) && score_.worth() > -levelScore)
                return Found{pawn, ply + 1};
        }
        return std::nullopt;
    }

    Result kingHunt() const {
        if (!start_.pieces(winner_, PieceType::Queen) || !line_.checks(first_) ||
            score_.worth() <= levelScore)
            return std::nullopt;
        int flights = 0;
        for (int ply = first_; ply + 1 < line_.size() && ply < horizon_; ply += 2)
            if (line_.checks(ply) && moves(ply + 1, PieceType::King) && ++flights >= 2 &&
                stepsBetween(hunted(), line_.move(ply + 1).to()) > 1)
                return Found{hunted(), ply + 2};
        return std::nullopt;
    }

    Bitboard besiegersAt(int ply) const {
        return besiegersOf(line_.position(ply), winner_) - line_.position(ply).pieces(PieceType::Pawn);
    }

    Result onslaught() const {
        if (score_.worth() <= levelScore ||
            besiegersAt(first_ + 1).count() < std::max(1, besiegersAt(first_).count()) ||
            !besiegersAt(first_ + 1).has(line_.move(first_).destination()))
            return std::nullopt;
        for (int ply = first_; ply < std::min(horizon_, first_ + 5); ply += 2) {
            const Position& reached = line_.position(ply + 1);
            const bool strikes = (ply > first_ && reached.inCheck()) || threatenedMate(reached);
            if (strikes && besiegersAt(ply + 1).several() && reached.pieces(winner_, PieceType::Queen))
                return Found{hunted(), line_.restAfter(ply + 1)};
        }
        return std::nullopt;
    }

    Result lever() const {
        const Move push = line_.move(first_);
        const Bitboard hit = pawnAttacks(winner_, push.to()) &
                             withNeighbourFiles(squaresAhead(!winner_, hunted())) &
                             start_.pieces(!winner_, PieceType::Pawn);
        if (!moves(first_, PieceType::Pawn) || line_.captures(first_) || !hit || !isCastled(!winner_) ||
            !start_.pieces(winner_, PieceType::Queen))
            return std::nullopt;
        for (int ply = first_ + 1; ply < line_.size() && ply < first_ + pliesOfPawnRace; ++ply)
            if (line_.captures(ply) && (hit | push.to()).has(line_.move(ply).to()))
                return Found{hit.first(), line_.restAfter(ply < horizon_ ? ply + 1 : first_ + 1)};
        return std::nullopt;
    }

    Result lostCastling() const {
        const bool flees = hasAnswer() && line_.checks(first_) && moves(first_ + 1, PieceType::King);
        const bool matters = flees && (start_.castlingRooks() & start_.pieces(!winner_)) &&
                             line_.position(first_ + 2).pieces(winner_, PieceType::Queen);
        return matters ? Result({hunted(), first_ + 2}) : std::nullopt;
    }

    Result brokenPawns() const {
        const Square square = line_.move(first_).to();
        if (!hasAnswer() || !line_.captures(first_) || line_.move(first_ + 1).to() != square ||
            !moves(first_ + 1, PieceType::Pawn))
            return std::nullopt;
        const Move retaking = line_.move(first_ + 1);
        const bool baresKing = pawnShield(start_, !winner_).has(retaking.from()) && isCastled(!winner_) &&
                               line_.position(first_ + 2).pieces(winner_, PieceType::Queen);
        const bool breaks = baresKing || isDoubledAndIsolated(line_.position(first_ + 2), square);
        return breaks && line_.profitOf(first_) == 0 ? Result({square, first_ + 2}) : std::nullopt;
    }

    bool isCastled(Color side) const { return start_.king(side).file() < 3 || start_.king(side).file() > 5; }

    /// With the first move or the next, a knight gets to the fifth rank, or a rook or a queen further.
    Result invasion() const {
        const Square origin = line_.move(first_).from();
        const PieceType type = start_.at(origin).type();
        if (type != PieceType::Knight && type != PieceType::Rook && type != PieceType::Queen)
            return std::nullopt;
        const int depth = type == PieceType::Knight ? 4 : 5;
        if (line_.checks(first_) || rankFrom(winner_, origin.rank()) >= depth ||
            line_.fallOf(origin, first_, first_ + pliesToShowFact))
            return std::nullopt;
        for (int ply = first_; ply < std::min(horizon_, first_ + (type == PieceType::Queen ? 1 : 3));
             ply += 2) {
            const Move step = line_.move(ply);
            const bool leaves = ply + 2 < line_.size() && line_.move(ply + 2).from() == step.to() &&
                                rankFrom(winner_, line_.move(ply + 2).to().rank()) < depth;
            if (line_.originOf(step.from(), ply, first_) == origin && !leaves &&
                rankFrom(winner_, step.to().rank()) >= depth)
                return Found{step.to(), line_.restAfter(ply + 1)};
        }
        return std::nullopt;
    }

    Result centre() const {
        const Move push = line_.move(first_);
        if (!moves(first_, PieceType::Pawn) || line_.captures(first_) || isEndgame(start_))
            return std::nullopt;
        const Bitboard hit =
            pawnAttacks(winner_, push.to()) & centreSquares & start_.pieces(!winner_, PieceType::Pawn);
        // The opponent can mostly push a centre pawn anyway, so that needs a piece which it drives off.
        const bool drivesOff = hasAnswer() && !line_.captures(first_ + 1) &&
                               pawnAttacks(winner_, push.to()).has(line_.move(first_ + 1).from()) &&
                               !moves(first_ + 1, PieceType::Pawn);
        const bool attacksPiece = static_cast<bool>(attackedFrom(line_.position(first_ + 1), push.to()) -
                                                    start_.pieces(PieceType::Pawn));
        if ((!hit && !centreSquares.has(push.to())) || ((first_ > 0 || attacksPiece) && !drivesOff))
            return std::nullopt;
        return Found{hit ? hit.first() : push.to(), line_.restAfter(first_ + 1)};
    }

    Result castling() const {
        const bool isDue =
            first_ == 0 && line_.move(0).isCastling() && start_.pieces(!winner_, PieceType::Queen);
        return isDue ? Result({start_.king(winner_), 1}) : std::nullopt;
    }

    Result opposition() const {
        const Position& reached = line_.position(first_ + 1);
        const bool opposes =
            moves(first_, PieceType::King) && isPawnEnding(reached) && kingsAreOpposed(reached);
        return opposes ? Result({hunted(), std::min(horizon_, first_ + 3)}) : std::nullopt;
    }

    Result kingMarch() const {
        const Square reached = line_.position(horizon_).king(winner_);
        const bool marches = isSafeForKing(start_, winner_) && moves(first_, PieceType::King) &&
                             stepsFromCentre(reached) < stepsFromCentre(start_.king(winner_)) &&
                             stepsBetween(reached, start_.king(winner_)) > 1;
        return marches ? Result({reached, line_.restAfter(horizon_)}) : std::nullopt;
    }

    const MoveLine& line_;
    int first_;
    int horizon_;
    EngineScore score_;
    const Position& start_;
    Color winner_;
};

} // namespace

std::optional<Proven> Prover::fact(const Path& path, const Opinion& proposal, BoardFact::Kind kind) const {
    if (proposal.line.empty())
        return std::nullopt;
    const int first = static_cast<int>(path.size());
    const MoveLine line = lineOf(path, proposal.line);
    const auto found = FactFinder(line, first, proposal.score).find(kind);
    return found ? std::optional(proven(BoardFact{kind, found->square}, line, first, found->end))
                 : std::nullopt;
}

} // namespace sightline
