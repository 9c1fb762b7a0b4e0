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
        case LostEnding: return score_.worth() >= winningScore ? pawnEnding() : std::nullopt;
        case DrawnEnding: return std::abs(score_.worth()) <= levelScore ? pawnEnding() : std::nullopt;
        case Promotion: return promotion();
        case LuredKing: return luredKing();
        case PassedPawn: return passedPawn();
        case BaredKing: return baredKing();
        case KingHunt: return kingHunt();
        case Onslaught: return onslaught();
        case Lever: return lever();
        case LostCastling: return lostCastling();
        case BrokenPawns: return brokenPawns();
        case Chase: return chase();
        case Deeds: break;
        }
        return std::nullopt;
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
        if (!isSafeForKing(start_, winner_) || !isSafeForKing(start_, !winner_))
            return std::nullopt;
        for (int ply = first_; ply < std::min(line_.size(), first_ + pliesOfPawnRace); ply += 2) {
            const Move step = line_.move(ply);
            const bool costs = step.isPromotion() && line_.profitOf(ply) > 1;
            if (costs && score_.worth() > -levelScore)
                return Found{line_.originOf(step.from(), ply, first_), line_.restAfter(ply + 1)};
        }
        return std::nullopt;
    }

    Result luredKing() const {
        const Square bait = line_.move(first_).to();
        const bool lures = first_ + 2 < line_.size() && line_.position(first_ + 2).king(!winner_) == bait &&
                           line_.profitOf(first_) < 0 && line_.checks(first_ + 2);
        return lures && score_.worth() > levelScore ? Result({hunted(), line_.restAfter(first_ + 3)})
                                                    : std::nullopt;
    }

    /// It takes two steps, comes within two of promotion, and stays on the board.
    Result passedPawn() const {
        BySquare<int> steps;
        for (int ply = first_; ply < horizon_; ply += 2) {
            const Move step = line_.move(ply);
            if (!moves(ply, PieceType::Pawn))
                continue;
            const Square pawn = line_.originOf(step.from(), ply, first_);
            const bool isFree =
                step.isPromotion() || passedPawns(line_.position(ply + 1), winner_).has(step.to());
            if (++steps[pawn] >= 2 && isFree && rankFrom(winner_, step.to().rank()) >= 5 &&
                !line_.fallOf(pawn, first_, ply + 6) && score_.worth() > levelScore)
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
            if (line_.checks(ply) && moves(ply + 1, PieceType::King) && ++flights == 2)
                return Found{hunted(), ply + 2};
        return std::nullopt;
    }

    Result baredKing() const {
        const Bitboard cover = pawnShield(start_, !winner_);
        const Move blow = line_.move(first_);
        if (!hasAnswer() || !start_.pieces(winner_, PieceType::Queen) || score_.worth() <= levelScore)
            return std::nullopt;
        const bool drawsPawn =
            line_.move(first_ + 1).to() == blow.to() && cover.has(line_.move(first_ + 1).from());
        if (!drawsPawn && !cover.has(blow.to()))
            return std::nullopt;
        for (int ply = first_ + 2; ply < std::min(horizon_, first_ + 5); ply += 2)
            if (line_.checks(ply) &&
                line_.position(line_.restAfter(ply + 1)).pieces(winner_, PieceType::Queen))
                return Found{hunted(), line_.restAfter(ply + 1)};
        return std::nullopt;
    }

    Bitboard besiegersAt(int ply) const {
        const Position& position = line_.position(ply);
        Bitboard besiegers;
        for (const Square square : kingAttacks(position.king(!winner_)))
            besiegers |= position.attackersOf(square, winner_);
        return besiegers - position.pieces(PieceType::Pawn);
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
        const Bitboard hit = pawnAttacks(winner_, push.to()) & pawnShield(start_, !winner_);
        if (!moves(first_, PieceType::Pawn) || line_.captures(first_) || !hit ||
            !start_.pieces(winner_, PieceType::Queen))
            return std::nullopt;
        return Found{hit.first(), line_.restAfter(first_ + 1)};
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
        const Bitboard pawns = line_.position(first_ + 2).pieces(!winner_, PieceType::Pawn);
        const Bitboard file = Bitboard::ofFile(square.file());
        const bool isolated = !((withNeighbourFiles(file) - file) & pawns);
        const bool doubles =
            (pawns & file).several() && !(start_.pieces(!winner_, PieceType::Pawn) & file).several();
        return doubles && isolated ? Result({square, first_ + 2}) : std::nullopt;
    }

    Result chase() const {
        if (first_ == 0 || !hasAnswer() || line_.captures(first_) || line_.captures(first_ + 1))
            return std::nullopt;
        const Square square = line_.move(first_ - 1).destination();
        const Position& attacked = line_.position(first_ + 1);
        const bool mustGo = !attacked.inCheck() &&
                            attackedFrom(attacked, line_.move(first_).destination()).has(square) &&
                            winningsOn(attacked.after(Move()), square) > 1;
        return mustGo && line_.move(first_ + 1).from() == square ? Result({square, first_ + 2})
                                                                 : std::nullopt;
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

std::optional<Proven> Prover::deeds(const Path& path, const std::vector<Move>& proposal,
                                    const std::vector<Idea::Kind>& wanted) const {
    constexpr std::size_t mostDeeds = 2;
    if (proposal.empty())
        return std::nullopt;
    const int first = static_cast<int>(path.size());
    const MoveLine line = lineOf(path, proposal);
    BoardFact fact{BoardFact::Kind::Deeds, proposal.front().destination()};
    for (const Idea& idea : ideasOf(line.position(first), proposal.front(), captureBefore(line, first)))
        if (fact.ideas.size() < mostDeeds && std::ranges::count(wanted, idea.kind) > 0)
            fact.ideas.push_back(idea.kind);
    if (fact.ideas.empty())
        return std::nullopt;
    return proven(fact, line, first, first + 1);
}

} // namespace sightline
