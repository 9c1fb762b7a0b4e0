#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/Geometry.h"
#include "chess/tactics/MateSearch.h"
#include "teach/coach/Prover.h"
#include "teach/coach/Structure.h"

#include <algorithm>

namespace sightline {
namespace {

/// A fact must come about within the first so many plies of a line, and still be so after the second.
constexpr int pliesToComeAbout = 4;
constexpr int pliesToLast = 6;
constexpr int pliesOfAttack = 9;
constexpr int pliesOfPawnRace = 13;

/// Looks for one kind of fact in an engine's line.
class FactFinder {
public:
    struct Found {
        Square square;
        /// The move that brings it about.
        int ply = 0;
    };
    using Result = std::optional<Found>;

    FactFinder(const MoveLine& line, int first, EngineScore score)
        : line_(line), first_(first), horizon_(line.restAfter(std::min(line.size(), first + pliesToLast))),
          score_(score), start_(line.position(first)), later_(line.position(horizon_)),
          winner_(start_.sideToMove()), loser_(!winner_) {}

    Result find(BoardFact::Kind kind) const {
        using enum BoardFact::Kind;
        switch (kind) {
        case MatingAttack: return matingAttack();
        case EndlessChecks: return endlessChecks();
        case LostEnding: return score_.worth() >= winningScore ? pawnEnding() : std::nullopt;
        case DrawnEnding: return std::abs(score_.worth()) <= asGoodMargin ? pawnEnding() : std::nullopt;
        case Promotion: return promotion();
        case KingHunt: return kingHunt();
        case KingStuck: return kingStuck();
        case BadExchange: return badExchange();
        case Post: return post();
        case PassedPawn: return passedPawn();
        case DoubledPawns: return pawnsDoubled();
        case Traded: return traded();
        case Wedge: return wedge();
        case Invasion: return invasion();
        case BishopPair: return bishopPair();
        case BestPiece: return bestPiece();
        case Undeveloped: break;
        }
        return isByChoice() ? undeveloped() : std::nullopt;
    }

private:
    Square hunted() const { return start_.king(loser_); }
    bool moves(int ply, PieceType type) const {
        return line_.position(ply).at(line_.move(ply).from()).is(type);
    }
    bool hasQueen(const Position& position) const {
        return static_cast<bool>(position.pieces(winner_, PieceType::Queen));
    }

    /// Whether move(ply) takes back, and no piece could do that as well as a pawn.
    bool mustRetakeWithPawn(int ply) const {
        const Position& position = line_.position(ply);
        const Move retake = line_.move(ply);
        if (!isTakenAtOnce(line_, ply - 1))
            return false;
        for (const Square piece : legalCaptors(position, retake.to()) - position.pieces(PieceType::Pawn))
            if (exchangeGain(position, captureFrom(position, piece, retake.to())) >=
                exchangeGain(position, retake))
                return false;
        return true;
    }

    /// The first move after which there are more of these than at the start, if that lasts.
    Result lasting(Bitboard (FactFinder::*feature)(const Position&) const) const {
        const int before = (this->*feature)(line_.position(0)).count();
        Result found;
        for (int ply = horizon_; (this->*feature)(line_.position(ply)).count() > before; --ply)
            found = Found{(this->*feature)(line_.position(ply)).first(), ply - 1};
        if (!found || found->ply >= first_ + pliesToComeAbout)
            return std::nullopt;
        const Bitboard fresh =
            (this->*feature)(line_.position(found->ply + 1)) - (this->*feature)(line_.position(found->ply));
        const Square landing = line_.move(found->ply).destination();
        return Found{fresh.has(landing) ? landing : fresh.first(), found->ply};
    }

    bool mayCastle(const Position& position) const {
        return static_cast<bool>(position.castlingRooks() & position.pieces(loser_));
    }

    Bitboard stuckKing(const Position& position) const {
        const Square king = position.king(loser_);
        return !mayCastle(position) && isInMiddle(king) ? king : Bitboard();
    }

    Bitboard doubledPawns(const Position& position) const {
        const Bitboard pawns = position.pieces(loser_, PieceType::Pawn);
        Bitboard doubled;
        for (const Square pawn : pawns)
            if ((pawns & Bitboard::ofFile(pawn.file())).several())
                doubled |= pawn;
        return doubled;
    }

    Bitboard passers(const Position& position) const { return passedPawns(position, winner_); }

    Result matingAttack() const {
        const bool attacks =
            line_.checks(first_) || line_.captures(first_) || threatenedMate(line_.position(first_ + 1));
        return attacks && score_.isMate() && score_.value > 0 ? Result({hunted(), horizon_ - 1})
                                                              : std::nullopt;
    }

    Result endlessChecks() const {
        if (score_.isMate() || score_.value != 0 || !hasQueen(start_))
            return std::nullopt;
        const int end = std::min(line_.size(), first_ + 5);
        for (int ply = first_; ply < std::min(end, first_ + 3); ply += 2)
            if (!line_.checks(ply))
                return std::nullopt;
        return Found{hunted(), end - 1};
    }

    Result pawnEnding() const {
        if (isPawnEnding(line_.position(0)))
            return std::nullopt;
        for (int ply = first_; ply < std::min(horizon_ + 1, first_ + pliesToComeAbout); ++ply)
            if (isPawnEnding(line_.position(ply)))
                return Found{hunted(), std::max(ply - 1, first_)};
        return std::nullopt;
    }

    /// With more pieces about, a promotion far down a line is neither forced nor the point.
    Result promotion() const {
        if (!isEndgame(start_) || score_.worth() <= -asGoodMargin)
            return std::nullopt;
        for (int ply = first_; ply < std::min(line_.size(), first_ + pliesOfPawnRace); ply += 2)
            if (line_.move(ply).isPromotion() && line_.profitOf(ply) > 1)
                return Found{line_.originOf(line_.move(ply).from(), ply, first_), ply};
        return std::nullopt;
    }

    /// Two checks that are no trades and make the king move, or a third piece that comes to bear on it.
    Result kingHunt() const {
        if (!hasQueen(later_) || score_.worth() <= 0)
            return std::nullopt;
        const auto besiegersAt = [this](int ply) {
            return (besiegersOf(line_.position(ply), winner_) - line_.position(ply).pieces(PieceType::Pawn))
                .count();
        };
        int checks = 0;
        for (int ply = first_; ply < std::min(line_.size(), first_ + pliesOfAttack); ply += 2) {
            checks += line_.checks(ply) && !isEvenTrade(line_, ply) ? 1 : 0;
            const bool isDriven = line_.position(std::min(line_.size(), ply + 2)).king(loser_) != hunted();
            const bool isBesieged = score_.worth() >= winningScore && ply < horizon_ &&
                                    besiegersAt(ply + 1) > std::max(2, besiegersAt(first_));
            if ((checks > 1 && isDriven) || isBesieged)
                return Found{hunted(), ply};
        }
        return std::nullopt;
    }

    /// The knight that makes the first move gets there with it or the next, and stays.
    Result post() const {
        if (!moves(first_, PieceType::Knight) || line_.captures(first_))
            return std::nullopt;
        const bool goesOn =
            line_.size() > first_ + 2 && line_.move(first_ + 2).from() == line_.move(first_).to();
        const int ply = first_ + (goesOn ? 2 : 0);
        const Square post = line_.move(ply).to();
        const Position& there = line_.position(ply + 1);
        const bool isSo = !line_.captures(ply) && later_.at(post) == there.at(post) && isOutpost(there, post);
        return isSo ? Result({post, ply}) : std::nullopt;
    }

    /// Whether the check at this ply can be met without moving the king or giving anything up.
    bool canBeBlocked(int ply) const {
        const Position& position = line_.position(ply);
        return std::ranges::any_of(legalMoves(position), [&](Move move) {
            return move.from() != position.king(loser_) && exchangeGain(position, move) >= 0;
        });
    }

    /// By the move played, or by a check that answers it.
    Result kingStuck() const {
        const bool matters = mayCastle(line_.position(0)) && !isEndgame(later_);
        const Result stuck = matters ? lasting(&FactFinder::stuckKing) : std::nullopt;
        const bool isChecked =
            stuck && stuck->ply == first_ + 1 && line_.checks(first_) && !canBeBlocked(first_ + 1);
        return isChecked || (stuck && stuck->ply == 0) ? stuck : std::nullopt;
    }

    /// By the move played, or by taking back.
    Result pawnsDoubled() const {
        const Result found = lasting(&FactFinder::doubledPawns);
        const bool stays = found && !line_.fallOf(found->square, found->ply + 1, line_.size());
        return stays && (found->ply == 0 || mustRetakeWithPawn(found->ply)) ? found : std::nullopt;
    }

    Result badExchange() const {
        const int end = line_.restAfter(1);
        const auto won = [&](PieceType type) {
            const auto lead = [&](const Position& position) {
                return position.pieces(winner_, type).count() - position.pieces(loser_, type).count();
            };
            return lead(line_.position(end)) - lead(line_.position(0));
        };
        const bool isSo = first_ == 1 && won(PieceType::Knight) + won(PieceType::Bishop) == 2 &&
                          won(PieceType::Rook) == -1 && won(PieceType::Pawn) == -1 &&
                          won(PieceType::Queen) == 0;
        return isSo ? Result({line_.move(0).to(), 0}) : std::nullopt;
    }

    /// One that takes two steps and comes within two of promotion, or a new one in the other side's half.
    Result passedPawn() const {
        if (score_.worth() <= -asGoodMargin)
            return std::nullopt;
        if (const Square pawn = line_.move(first_).from(); passers(start_).has(pawn))
            for (int ply = first_ + 2; ply < horizon_; ply += 2)
                if (const Move step = line_.move(ply); line_.originOf(step.from(), ply, first_) == pawn &&
                                                       rankFrom(winner_, step.to().rank()) >= 5 &&
                                                       !line_.fallOf(pawn, first_, ply + pliesToLast))
                    return Found{pawn, ply};
        const Result made = lasting(&FactFinder::passers);
        const bool isDirect = made && made->ply <= first_ + 1;
        if (isDirect && line_.position(made->ply + 1).sideToMove() == loser_ &&
            winningsOn(line_.position(made->ply + 1), made->square) > 0)
            return std::nullopt; // it can simply be taken
        return isDirect && rankFrom(winner_, made->square.rank()) >= 4 ? made : std::nullopt;
    }

    /// Any piece, where the loser has less material, and else the queens. The square is that of its piece.
    Result traded() const {
        const Position& before = line_.position(0);
        const bool isBehind =
            materialLead(before, winner_) > richestCapture(before).value_or(Capture()).gain + 1;
        const bool helps = first_ == 1 && score_.worth() > -winningScore / 2;
        for (int ply = 0; helps && ply < std::min(line_.size(), first_ + pliesToComeAbout); ++ply) {
            const Points worth = gainOf(line_.position(ply), line_.move(ply));
            if (isEvenTrade(line_, ply) && (worth == pointsOf(PieceType::Queen) || (isBehind && worth > 1)))
                return Found{ply % 2 == 0 ? line_.move(ply).from() : line_.move(ply).to(), ply};
        }
        return std::nullopt;
    }

    Result wedge() const {
        const Move step = line_.move(first_);
        if (!moves(first_, PieceType::Pawn) || line_.captures(first_) || line_.size() <= first_ + 1)
            return std::nullopt;
        const Square piece = line_.move(first_ + 1).from();
        const bool isDriven = pawnAttacks(winner_, step.to()).has(piece) && !line_.captures(first_ + 1) &&
                              !moves(first_ + 1, PieceType::Pawn) && !moves(first_ + 1, PieceType::King);
        const bool isSo = isDriven && rankFrom(winner_, step.to().rank()) >= 4 &&
                          !line_.fallOf(step.from(), first_, horizon_);
        return isSo ? Result({piece, first_}) : std::nullopt;
    }

    /// A rook on one of the last two ranks, or a king in the other side's half.
    Result invasion() const {
        const Square piece = line_.move(first_).from();
        const bool isKing = moves(first_, PieceType::King) && isEndgame(start_);
        if ((!isKing && !moves(first_, PieceType::Rook)) || line_.captures(first_))
            return std::nullopt;
        const int border = isKing ? 4 : 6;
        const bool enters = rankFrom(winner_, line_.move(first_).to().rank()) >= (isKing ? 3 : border) &&
                            rankFrom(winner_, piece.rank()) < (isKing ? border + 1 : border);
        for (int ply = first_ + 2; enters && ply < std::min(line_.size(), first_ + pliesOfAttack); ply += 2)
            if (const Move move = line_.move(ply);
                line_.originOf(move.from(), ply, first_) == piece && line_.captures(ply))
                return line_.position(ply).captured(move).is(PieceType::Pawn) && !isTakenAtOnce(line_, ply)
                           ? Result({piece, ply})
                           : std::nullopt;
        return std::nullopt;
    }

    /// The move played takes a knight with the bishop, or puts it where a knight takes it.
    Result bishopPair() const {
        const auto count = [](const Position& position, Color side, PieceType type) {
            return position.pieces(side, type).count();
        };
        const Position& before = line_.position(0);
        const int ply = line_.captures(0) ? 0 : 1;
        if (first_ != 1 || !moves(0, PieceType::Bishop) || !isEvenTrade(line_, ply) ||
            line_.move(ply).to() != line_.move(0).to())
            return std::nullopt;
        const bool hadPair = count(before, loser_, PieceType::Bishop) == 2;
        const bool keepsOwn =
            count(later_, winner_, PieceType::Bishop) == count(before, winner_, PieceType::Bishop);
        return keepsOwn && hadPair ? Result({line_.move(0).to(), 0}) : std::nullopt;
    }

    Result bestPiece() const {
        const Position& before = line_.position(0);
        const Move played = line_.move(0);
        const bool isSo = first_ == 1 && isEvenTrade(line_, 0) && moves(0, PieceType::Knight) &&
                          (centreSquares.has(played.from()) || isOutpost(before, played.from())) &&
                          !centreSquares.has(played.to()) && !isOutpost(before, played.to());
        return isSo ? Result({played.from(), 0}) : std::nullopt;
    }

    /// Whether the move played is a mistake that takes nothing, and is no flight.
    bool isByChoice() const {
        const Position& before = line_.position(0);
        return first_ == 1 && !line_.captures(0) && !before.inCheck() &&
               winningsOn(before.after(Move()), line_.move(0).from()) == 0;
    }

    /// It does nothing for the pieces at home or for the centre.
    Result undeveloped() const {
        const Position& before = line_.position(0);
        const Move played = line_.move(0);
        const Bitboard atHome = undevelopedOf(before, loser_);
        const bool isOnWing = played.from().file() < 2 || played.from().file() > 4;
        const bool freesBishop = static_cast<bool>(pawnAttacks(winner_, played.from()) & atHome &
                                                   before.pieces(PieceType::Bishop));
        const bool helps = moves(0, PieceType::Pawn) ? !isOnWing || freesBishop
                                                     : atHome.has(played.from()) || played.isCastling();
        const bool isSo = isOpening(before) && atHome.several() && !helps;
        return isSo ? Result({played.destination(), 0}) : std::nullopt;
    }

    const MoveLine& line_;
    int first_;
    int horizon_;
    EngineScore score_;
    const Position& start_;
    const Position& later_;
    Color winner_;
    Color loser_;
};

} // namespace

std::optional<Proven> Prover::fact(const Path& path, const Opinion& proposal, BoardFact::Kind kind) const {
    if (proposal.line.empty())
        return std::nullopt;
    const int first = static_cast<int>(path.size());
    const MoveLine line = lineOf(path, proposal.line);
    const auto found = FactFinder(line, first, proposal.score).find(kind);
    if (!found)
        return std::nullopt;
    const int end = line.restAfter(std::max(first, found->ply) + 1);
    return proven(BoardFact{kind, found->square, found->ply}, line, first, end);
}

} // namespace sightline
