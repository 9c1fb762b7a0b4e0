#include "chess/tactics/Captures.h"
#include "chess/tactics/Geometry.h"
#include "teach/coach/Aim.h"
#include "teach/coach/Prover.h"
#include "teach/coach/Structure.h"

namespace sightline {
namespace {

/// A flaw must still be there after so many plies.
constexpr int pliesThatFlawLasts = 8;
constexpr int lastMoveOfDevelopment = 11;
/// A piece with no more squares than this is out of play.
constexpr int fewSquares = 3;

/// Looks for one kind of flaw in the first move of a line.
class FlawFinder {
public:
    struct Found {
        Square square;
        /// The ply after the last that shows it.
        int end = 2;
    };
    using Result = std::optional<Found>;

    explicit FlawFinder(const MoveLine& line)
        : line_(line), move_(line.move(0)), before_(line.position(0)), after_(line.position(1)),
          horizon_(line.restAfter(std::min(line.size(), pliesThatFlawLasts))),
          later_(line.position(horizon_)), us_(before_.sideToMove()) {}

    Result find(Flaw::Kind kind) const {
        using enum Flaw::Kind;
        if (line_.size() < 2)
            return std::nullopt;
        switch (kind) {
        case KingMoved: return where(kingMoved());
        case KingOpened: return kingOpened();
        case KingStranded: return kingStranded();
        case WingLoosened: return where(wingLoosened());
        case BadExchange: return badExchange();
        case FileOpened: return fileOpened();
        case PawnsDoubled: return where(pawnsDoubled());
        case PawnPassed: return pawnPassed();
        case QueensTraded: return queensTraded();
        case TradeWhenBehind: return where(tradesPieces() && isBehind());
        case BishopGiven: return where(bishopGiven());
        case IdleCheck:
            return where(line_.checks(0) && !line_.captures(0) && !line_.captures(1) &&
                         aimOf(after_, line_.move(1)));
        case Chased: return chased();
        case CastledBadly: return where(castledBadly());
        case Hole: return hole();
        case BishopShutIn: return bishopShutIn();
        case Offside: return where(offside());
        case Undeveloped: break;
        }
        return where(undeveloped());
    }

private:
    Result where(bool isSo) const {
        return isSo ? Result({move_.destination(), line_.restAfter(2)}) : std::nullopt;
    }
    bool moves(PieceType type) const { return before_.at(move_.from()).is(type); }
    bool facesQueen() const { return static_cast<bool>(later_.pieces(!us_, PieceType::Queen)); }
    bool mayCastle(const Position& position) const {
        return static_cast<bool>(position.castlingRooks() & position.pieces(us_));
    }
    bool isBehind() const {
        return materialLead(before_, us_) + richestCapture(before_).value_or(Capture()).gain < 0;
    }
    static bool isInMiddle(Square king) { return king.file() >= 3 && king.file() <= 5; }

    bool kingMoved() const {
        return moves(PieceType::King) && !move_.isCastling() && mayCastle(before_) && facesQueen();
    }

    /// A king in the middle is sheltered by its f-pawn, and by the g-pawn that takes there.
    Result kingOpened() const {
        const Square king = before_.king(us_);
        const bool shelters = isInMiddle(king) ? move_.from().rank() == rankFrom(us_, 1) &&
                                                     (move_.from().file() == 5 || move_.to().file() == 5) &&
                                                     move_.from().file() != 4
                                               : pawnShield(before_, us_).has(move_.from());
        if (!moves(PieceType::Pawn) || !shelters || !facesQueen())
            return std::nullopt;
        for (int ply = 1; ply < std::min(horizon_, 6); ply += 2) {
            const Position& reached = line_.position(ply + 1);
            const Square landing = line_.move(ply).destination();
            const bool hitsPawn =
                reached.at(landing).is(PieceType::Pawn) && attackedFrom(reached, landing).has(move_.to());
            const bool comesNear = besiegersOf(reached, !us_).has(landing) || (hitsPawn && !isInMiddle(king));
            if (reached.inCheck() || (comesNear && ply == 1))
                return Found{king, ply + 1};
        }
        return std::nullopt;
    }

    /// It could have castled, and loses the right while it waits.
    Result kingStranded() const {
        if (!mayCastle(before_) || !facesQueen() || !(isInMiddle(later_.king(us_)) || kingMoved()))
            return std::nullopt;
        for (int ply = 1; ply <= std::min(horizon_, 5); ++ply)
            if (!mayCastle(line_.position(ply)))
                return Found{before_.king(us_), line_.restAfter(ply)};
        return std::nullopt;
    }

    bool wingLoosened() const {
        const bool runs = move_.from().file() > 5 && stepsBetween(move_.from(), move_.to()) == 2;
        const bool leavesHome = moves(PieceType::Pawn) && move_.from().rank() == rankFrom(us_, 1);
        return leavesHome && (runs || move_.from().file() == 5) && before_.castlingRook(us_, Wing::King) &&
               facesQueen();
    }

    Result badExchange() const {
        const auto lost = [this](Color side, PieceType type) {
            return before_.pieces(side, type).count() -
                   line_.position(line_.restAfter(1)).pieces(side, type).count();
        };
        const auto minorsLost = [&](Color side) {
            return lost(side, PieceType::Knight) + lost(side, PieceType::Bishop);
        };
        const bool isSo = line_.captures(0) && minorsLost(us_) - minorsLost(!us_) == 2 &&
                          lost(!us_, PieceType::Rook) - lost(us_, PieceType::Rook) == 1 &&
                          lost(!us_, PieceType::Pawn) - lost(us_, PieceType::Pawn) == 1 &&
                          lost(!us_, PieceType::Queen) == lost(us_, PieceType::Queen);
        return isSo ? Result({move_.to(), line_.restAfter(1)}) : std::nullopt;
    }

    Result fileOpened() const {
        const Bitboard file = Bitboard::ofFile(move_.from().file());
        if (!moves(PieceType::Pawn) || !line_.captures(0) || (file & later_.pieces(PieceType::Pawn)))
            return std::nullopt;
        for (int ply = 1; ply < std::min(horizon_, 4); ply += 2)
            if (const Move step = line_.move(ply);
                line_.position(ply).at(step.from()).is(PieceType::Rook) && file.has(step.to()))
                return Found{step.to(), line_.restAfter(ply + 1)};
        return std::nullopt;
    }

    bool pawnsDoubled() const {
        return moves(PieceType::Pawn) && line_.captures(0) &&
               later_.at(move_.to()) == after_.at(move_.to()) && isDoubledAndIsolated(later_, move_.to());
    }

    Result pawnPassed() const {
        const int settled = line_.restAfter(1);
        const Bitboard passed = passedPawns(line_.position(settled), !us_);
        if (!moves(PieceType::Pawn) || passed.count() <= passedPawns(before_, !us_).count())
            return std::nullopt;
        for (const Square pawn : passed - passedPawns(before_, !us_))
            if (rankFrom(!us_, pawn.rank()) >= 3 && !line_.fallOf(pawn, settled, horizon_))
                return Found{pawn, std::max(2, settled)};
        return std::nullopt;
    }

    /// The queen stood in the attack, or its side has less material.
    Result queensTraded() const {
        const int trade = line_.captures(0) ? 0 : 1;
        const bool isSo = moves(PieceType::Queen) && isEvenTrade(line_, trade) &&
                          line_.move(trade).to() == move_.to() &&
                          !line_.position(trade + 2).pieces(PieceType::Queen);
        const bool matters = isBehind() || besiegersOf(before_, us_).has(move_.from());
        return isSo && matters ? Result({move_.to(), trade + 2}) : std::nullopt;
    }

    bool tradesPieces() const { return isEvenTrade(line_, 0) && !moves(PieceType::Pawn); }

    bool bishopGiven() const {
        return tradesPieces() && moves(PieceType::Bishop) && before_.captured(move_).is(PieceType::Knight) &&
               later_.pieces(!us_, PieceType::Bishop).several();
    }

    Result chased() const {
        if (line_.size() < 3 || line_.captures(1) || line_.captures(2) || moves(PieceType::Pawn))
            return std::nullopt;
        const auto aim = aimOf(after_, line_.move(1));
        const bool mustGo =
            aim && aim->kind == Aim::Kind::Piece && aim->victims.front() == move_.destination();
        return mustGo && line_.move(2).from() == move_.destination() ? Result({move_.destination(), 3})
                                                                     : std::nullopt;
    }

    bool castledBadly() const {
        const Bitboard ahead = withNeighbourFiles(squaresAhead(us_, after_.king(us_))) - Bitboard::ofFile(3);
        const Bitboard storm =
            ahead & after_.pieces(!us_, PieceType::Pawn) & Bitboard::ofRank(rankFrom(us_, 4));
        return move_.isCastling() && facesQueen() &&
               (pawnShield(after_, us_).count() < 2 || (storm && pawnShield(after_, us_).count() < 3));
    }

    Result hole() const {
        const auto mayGuard = [this](const Position& position, Square square) {
            const Bitboard behind = squaresAhead(!us_, square);
            return static_cast<bool>((withNeighbourFiles(behind) - behind) &
                                     position.pieces(us_, PieceType::Pawn));
        };
        const Position& answered = line_.position(2);
        const Square landing = line_.move(1).destination();
        const Bitboard used = attacksOf(answered.at(landing), landing, answered.occupied()) | landing;
        for (const Square square : centreSquares& used& Bitboard::ofRank(rankFrom(us_, 3)))
            if (!line_.captures(0) && !answered.at(landing).is(PieceType::Pawn) && !after_.at(square) &&
                mayGuard(before_, square) && !mayGuard(after_, square))
                return Found{square};
        return std::nullopt;
    }

    Result bishopShutIn() const {
        for (const Square bishop :
             undevelopedOf(later_, us_) & undevelopedOf(before_, us_) & before_.pieces(PieceType::Bishop))
            if (freedomOf(before_, bishop) >= fewSquares && freedomOf(after_, bishop) <= 1 &&
                freedomOf(later_, bishop) < fewSquares)
                return Found{bishop};
        return std::nullopt;
    }

    /// On the rim, or sent home.
    bool offside() const {
        const Square landing = move_.to();
        const bool isHome = landing.rank() == rankFrom(us_, 0) && move_.from().rank() != landing.rank();
        const bool isOnRim = landing.file() == 0 || landing.file() == 7;
        const bool isMinor = moves(PieceType::Knight) || moves(PieceType::Bishop);
        return !line_.captures(0) && (isMinor || (isHome && moves(PieceType::Rook))) && (isHome || isOnRim) &&
               freedomOf(after_, landing) <= std::min(fewSquares, freedomOf(before_, move_.from()));
    }

    bool undeveloped() const {
        const Bitboard atHome = undevelopedOf(before_, us_);
        const bool isCentral = moves(PieceType::Pawn) && move_.from().file() >= 2 &&
                               move_.from().file() <= 4 &&
                               (move_.from().file() > 2 || stepsBetween(move_.from(), move_.to()) == 2);
        const bool freesPiece = moves(PieceType::Pawn) && (pawnAttacks(!us_, move_.from()) & atHome &
                                                           before_.pieces(PieceType::Bishop));
        const bool helps =
            atHome.has(move_.from()) || move_.isCastling() || isCentral || freesPiece || line_.captures(0);
        const bool flees = !before_.inCheck() && winningsOn(before_.after(Move()), move_.from()) > 0;
        return before_.moveNumber() <= lastMoveOfDevelopment && atHome.several() && !helps && !flees &&
               !before_.inCheck();
    }

    const MoveLine& line_;
    Move move_;
    const Position& before_;
    const Position& after_;
    int horizon_;
    const Position& later_;
    Color us_;
};

} // namespace

std::optional<Proven> Prover::flaw(const MoveLine& played, const MoveLine& better, Flaw::Kind kind) const {
    const auto found = FlawFinder(played).find(kind);
    if (!found || FlawFinder(better).find(kind))
        return std::nullopt;
    return proven(Flaw{kind, found->square}, played, 1, found->end);
}

} // namespace sightline
