#pragma once

#include "chess/rules/Position.h"
#include "engine/search/Geometry.h"
#include "engine/search/Terms.h"

namespace sightline::engine {

/// Finds a position's features, and calls `tally(weightIndex, count)` for each, with Black's counts negative.
/// The search's tally sums weights and the tuner's lists them, so the two cannot drift apart.
template <class Tally>
class FeatureFinder {
public:
    FeatureFinder(const Position& position, Tally& tally)
        : position_(position), tally_(tally), occupied_(position.occupied()) {}

    void run() {
        prepare<Color::White>();
        prepare<Color::Black>();
        army<Color::White>();
        army<Color::Black>();
        relations<Color::White>();
        relations<Color::Black>();
    }

private:
    using enum PieceType;

    struct Attacks {
        ByPieceType<Bitboard> by;
        Bitboard once, twice;
        Bitboard ownKingZone;
        int zoneAttackers = 0;
        int zoneAttacks = 0;

        void add(PieceType type, Bitboard squares) {
            by[type] |= squares;
            twice |= once & squares;
            once |= squares;
        }
    };

    static constexpr int fromKnight(PieceType type) { return static_cast<int>(type) - 1; }

    template <Color Us>
    void note(Term term, int index = 0, int count = 1) {
        tally_(weightIndex(term, index), Us == Color::White ? count : -count);
    }

    template <Color Us>
    void place(PieceType type, Square square) {
        if (type != King)
            note<Us>(Term::Material, static_cast<int>(type));
        note<Us>(Term::Placement, static_cast<int>(type) * 32 + rankFrom(Us, square.rank()) * 4 +
                                      stepsFromEdge(square.file()));
    }

    template <Color Us>
    void prepare() {
        const Square king = position_.king(Us);
        Attacks& ours = attacks_[Us];
        ours.add(King, kingAttacks(king));
        ours.add(Pawn, allPawnAttacks(Us, position_.pieces(Us, Pawn)));
        const Square centre(std::clamp(king.file(), 1, 6), std::clamp(king.rank(), 1, 6));
        ours.ownKingZone = kingAttacks(centre) | centre;
        place<Us>(King, king);
    }

    template <Color Us>
    void army() {
        pieces<Us, Knight>(Term::KnightMobility);
        pieces<Us, Bishop>(Term::BishopMobility);
        pieces<Us, Rook>(Term::RookMobility);
        pieces<Us, Queen>(Term::QueenMobility);
        note<Us>(Term::BishopPair, 0, position_.pieces(Us, Bishop).several());
        note<Us>(Term::Tempo, 0, position_.sideToMove() == Us);
    }

    /// These need both sides' attacks.
    template <Color Us>
    void relations() {
        pawns<Us>();
        shelter<Us>();
        kingAttack<Us>();
        threats<Us>();
    }

    template <Color Us, PieceType Type>
    void pieces(Term mobility) {
        const Bitboard ownPawns = position_.pieces(Us, Pawn);
        const Bitboard blockedPawns = ownPawns & occupied_.shifted(-pawnStep(Us));
        const Bitboard useful = ~(attacks_[!Us].by[Pawn] | blockedPawns | position_.king(Us));
        // A battery counts as seeing through its front piece.
        const Bitboard transparent = Type == Bishop ? position_.pieces(Queen)
                                     : Type == Rook ? position_.pieces(Queen) | position_.pieces(Us, Rook)
                                                    : Bitboard();
        for (const Square square : position_.pieces(Us, Type)) {
            const Bitboard seen = attacksOf({Us, Type}, square, occupied_ - transparent);
            attacks_[Us].add(Type, seen);
            place<Us>(Type, square);
            note<Us>(mobility, (seen & useful).count() / (Type == Queen ? 2 : 1));
            note<Us>(Term::KingDistance, fromKnight(Type), kingSteps(square, position_.king(Us)) - 3);
            note<Us>(Term::KingDistance, 4 + fromKnight(Type), kingSteps(square, position_.king(!Us)) - 5);

            const int hits = (seen & attacks_[!Us].ownKingZone).count();
            note<Us>(Term::ZoneAttacks, fromKnight(Type), hits);
            attacks_[Us].zoneAttacks += hits;
            attacks_[Us].zoneAttackers += hits > 0;

            if constexpr (Type == Knight || Type == Bishop)
                minorPiece<Us>(Type, square);
            if constexpr (Type == Bishop) {
                const Bitboard colour =
                    square.isLight() ? Bitboard::lightSquares() : ~Bitboard::lightSquares();
                note<Us>(Term::BishopPawns, 0, ((ownPawns - blockedPawns) & colour).count());
                note<Us>(Term::BishopPawns, 1, (blockedPawns & colour).count());
            }
            if constexpr (Type == Rook)
                if (const Bitboard file = Bitboard::ofFile(square.file()); !(file & ownPawns))
                    note<Us>(Term::RookFile, !(file & position_.pieces(Pawn)));
        }
    }

    template <Color Us>
    void minorPiece(PieceType type, Square square) {
        const Bitboard contested = aheadOf(!Us, beside(position_.pieces(!Us, Pawn)));
        const bool outpost =
            (attacks_[Us].by[Pawn] - contested).has(square) && rankFrom(Us, square.rank()) >= 3;
        note<Us>(Term::Outpost, fromKnight(type), outpost);
        note<Us>(Term::MinorBehindPawn, 0, position_.pieces(Pawn).shifted(-pawnStep(Us)).has(square));
    }

    template <Color Us>
    void pawns() {
        const Bitboard ours = position_.pieces(Us, Pawn);
        const Bitboard opposed = aheadOf(!Us, position_.pieces(!Us, Pawn));
        const Bitboard doubled = ours & aheadOf(!Us, ours);
        const Bitboard supportable = beside(ours | aheadOf(Us, ours));
        const Bitboard isolated = ours - supportable - beside(aheadOf(!Us, ours));
        const Bitboard backward =
            (ours - supportable - isolated) & attacks_[!Us].by[Pawn].shifted(-pawnStep(Us));
        note<Us>(Term::Doubled, 0, doubled.count());
        note<Us>(Term::Isolated, 0, (isolated & opposed).count());
        note<Us>(Term::Isolated, 1, (isolated - opposed).count());
        note<Us>(Term::Backward, 0, (backward & opposed).count());
        note<Us>(Term::Backward, 1, (backward - opposed).count());
        for (const Square square : ours) {
            const int rank = rankFrom(Us, square.rank());
            place<Us>(Pawn, square);
            note<Us>(Term::Supported, rank, attacks_[Us].by[Pawn].has(square));
            note<Us>(Term::Phalanx, rank, beside(ours).has(square));
        }
        for (const Square square : ours - opposed - beside(opposed) - doubled)
            passedPawn<Us>(square);
    }

    template <Color Us>
    void passedPawn(Square square) {
        const int rank = rankFrom(Us, square.rank());
        const Square next(square.index() + pawnStep(Us));
        const Bitboard path = aheadOf(Us, square);
        note<Us>(Term::Passed, rank);
        note<Us>(Term::PassedBlocked, rank, occupied_.has(next));
        note<Us>(Term::PassedFree, rank, !(path & (attacks_[!Us].once | position_.pieces(!Us))));
        note<Us>(Term::PassedOwnKing, rank, kingSteps(next, position_.king(Us)) - 3);
        note<Us>(Term::PassedEnemyKing, rank, kingSteps(next, position_.king(!Us)) - 3);
        if (!(position_.pieces(!Us) - position_.pieces(Pawn)).several() && !(path & occupied_)) {
            const int chase = kingSteps(position_.king(!Us), {square.file(), rankFrom(Us, 7)}) -
                              (position_.sideToMove() != Us);
            note<Us>(Term::Unstoppable, 0, chase > std::min(5, 7 - rank));
        }
    }

    template <Color Us>
    void shelter() {
        const Square king = position_.king(Us);
        const Bitboard kingRank = Bitboard::ofRank(king.rank());
        const Bitboard front = (kingRank | aheadOf(Us, kingRank)) & position_.pieces(Pawn);
        const auto nearestRank = [](Bitboard men) {
            return men ? rankFrom(Us, (Us == Color::White ? men.first() : men.last()).rank()) : 0;
        };
        const int centre = std::clamp(king.file(), 1, 6);
        for (int file = centre - 1; file <= centre + 1; ++file) {
            const int own = nearestRank(front & Bitboard::ofFile(file) & position_.pieces(Us));
            const int enemy = nearestRank(front & Bitboard::ofFile(file) & position_.pieces(!Us));
            note<Us>(Term::Shelter, (file == king.file() ? 0 : 7) + own);
            note<Us>(Term::Storm, (own > 0 && enemy == own + 1 ? 7 : 0) + enemy);
        }
        note<Us>(Term::CastlingRights, 0, (position_.castlingRooks() & position_.pieces(Us)).count());
    }

    template <Color Us>
    void kingAttack() {
        const Attacks& ours = attacks_[Us];
        const Attacks& theirs = attacks_[!Us];
        const Bitboard weak =
            (ours.once - theirs.twice) & (~theirs.once | theirs.by[King] | theirs.by[Queen]);
        const Bitboard safe = ~theirs.once | (weak & ours.twice);
        const Square king = position_.king(!Us);
        const auto checks = [&](PieceType type, Bitboard checkingSquares) {
            const Bitboard squares = (checkingSquares & ours.by[type]) - position_.pieces(Us);
            note<Us>(Term::SafeCheck, fromKnight(type), static_cast<bool>(squares & safe));
            note<Us>(Term::UnsafeCheck, fromKnight(type), static_cast<bool>(squares - safe));
        };
        const Bitboard diagonal = bishopAttacks(king, occupied_);
        const Bitboard straight = rookAttacks(king, occupied_);
        checks(Knight, knightAttacks(king));
        checks(Bishop, diagonal);
        checks(Rook, straight);
        checks(Queen, diagonal | straight);
        note<Us>(Term::WeakZone, 0, (weak & theirs.ownKingZone).count());
        if (ours.zoneAttackers >= 2 && position_.pieces(Us, Queen))
            note<Us>(Term::KingPressure, std::min(ours.zoneAttacks - 2, 11));
    }

    template <Color Us>
    void threats() {
        const Attacks& ours = attacks_[Us];
        const Attacks& theirs = attacks_[!Us];
        const bool onMove = position_.sideToMove() == Us;
        const Bitboard prey = position_.pieces(!Us) - position_.pieces(King);
        const Bitboard held = theirs.by[Pawn] | (theirs.twice - ours.twice);
        const auto threaten = [&](Term term, Bitboard victims) {
            for (const Square square : victims& prey)
                note<Us>(term, (onMove ? 5 : 0) + static_cast<int>(position_.at(square).type()));
        };
        threaten(Term::PawnThreat, ours.by[Pawn]);
        threaten(Term::MinorThreat, (ours.by[Knight] | ours.by[Bishop]) - (held & position_.pieces(Pawn)));
        threaten(Term::RookThreat, ours.by[Rook] - (held - position_.pieces(Queen)));
        note<Us>(Term::Hanging, onMove, ((prey & ours.once) - theirs.once).count());

        const Bitboard pushes = position_.pieces(Us, Pawn).shifted(pawnStep(Us)) - occupied_;
        const Bitboard safePushes = (pushes - theirs.by[Pawn]) & (ours.once | ~theirs.once);
        note<Us>(Term::PushThreat, 0,
                 (allPawnAttacks(Us, safePushes) & (prey - position_.pieces(Pawn))).count());
        note<Us>(Term::Space, 0, ((ours.once & theirs.once) - held).count());
    }

    const Position& position_;
    Tally& tally_;
    Bitboard occupied_;
    ByColor<Attacks> attacks_;
};

} // namespace sightline::engine
