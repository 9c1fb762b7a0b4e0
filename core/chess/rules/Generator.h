#pragma once

#include "chess/rules/Position.h"

namespace sightline {

/// The squares that must be empty for this castling move.
inline Bitboard castlingPath(Move move) {
    const Bitboard path = between(move.from(), move.destination()) | move.destination() |
                          between(move.to(), move.rookDestination()) | move.rookDestination();
    return path - move.from() - move.to();
}

/// Finds the legal moves, and hands them to a sink a set at a time, so that they can be counted unlisted.
/// A sink has pieceMoves(from, targets), pawnMoves(step, targets), promotions(step, targets) and
/// special(move).
template <Color Us, class Sink>
class Generator {
public:
    Generator(const Position& position, Sink& sink)
        : position_(position), sink_(sink), ours_(position.pieces(Us)), theirs_(position.pieces(!Us)),
          occupied_(ours_ | theirs_), king_(position.king(Us)) {}

    void run() {
        findChecksAndPins();
        kingMoves();
        if (checkers_.several())
            return;
        const Bitboard allowed = checkers_ ? between(king_, checkers_.first()) | checkers_ : ~ours_;
        pawnMoves(allowed);
        for (const Square from :
             (position_.pieces(PieceType::Knight) & ours_) - diagonalPins_ - straightPins_)
            sink_.pieceMoves(from, knightAttacks(from) & allowed);
        for (const Square from : (position_.diagonalSliders() & ours_) - straightPins_)
            sink_.pieceMoves(from, alongPin(diagonalPins_, from, bishopAttacks(from, occupied_) & allowed));
        for (const Square from : (position_.straightSliders() & ours_) - diagonalPins_)
            sink_.pieceMoves(from, alongPin(straightPins_, from, rookAttacks(from, occupied_) & allowed));
    }

private:
    static Bitboard alongPin(Bitboard pins, Square from, Bitboard targets) {
        return pins.has(from) ? targets & pins : targets;
    }

    void findChecksAndPins() {
        checkers_ = ((pawnAttacks(Us, king_) & position_.pieces(PieceType::Pawn)) |
                     (knightAttacks(king_) & position_.pieces(PieceType::Knight))) &
                    theirs_;
        diagonalPins_ = scanSliders(bishopRays(king_) & position_.diagonalSliders());
        straightPins_ = scanSliders(rookRays(king_) & position_.straightSliders());
    }

    /// Notes the sliders that give check, and returns the lines of those that pin.
    Bitboard scanSliders(Bitboard aligned) {
        Bitboard pins;
        for (const Square slider : aligned& theirs_) {
            const Bitboard line = between(king_, slider);
            const Bitboard shields = line & occupied_;
            if (!shields)
                checkers_ |= slider;
            else if (!shields.several())
                pins |= line | slider;
        }
        return pins;
    }

    /// Exact within `zone`. Sliders that do not point at it are passed over.
    Bitboard attackedSquares(Bitboard zone) const {
        const Bitboard withoutKing = occupied_ - king_;
        Bitboard attacked =
            allPawnAttacks(!Us, position_.pieces(!Us, PieceType::Pawn)) | kingAttacks(position_.king(!Us));
        for (const Square from : position_.pieces(!Us, PieceType::Knight))
            attacked |= knightAttacks(from);
        for (const Square from : position_.diagonalSliders() & theirs_)
            if (bishopRays(from) & zone)
                attacked |= bishopAttacks(from, withoutKing);
        for (const Square from : position_.straightSliders() & theirs_)
            if (rookRays(from) & zone)
                attacked |= rookAttacks(from, withoutKing);
        return attacked;
    }

    void kingMoves() {
        constexpr Bitboard castlingGoals = Bitboard(Square(2, rankFrom(Us, 0))) | Square(6, rankFrom(Us, 0));
        const Bitboard steps = kingAttacks(king_) - ours_;
        const bool shuffled = position_.variant() == Variant::Chess960;
        if (!steps && !shuffled)
            return;
        const Bitboard attacked =
            attackedSquares(shuffled ? Bitboard::all() : steps | (castlingGoals - occupied_));
        sink_.pieceMoves(king_, steps - attacked);
        if (checkers_)
            return;
        for (const Square rook : position_.castlingRooks() & ours_) {
            const Move move(king_, rook, Move::Kind::Castling);
            const Bitboard walk = between(king_, move.destination()) | move.destination();
            if (!(castlingPath(move) & occupied_) && !(walk & attacked) && !straightPins_.has(rook))
                sink_.special(move);
        }
    }

    void pawnMoves(Bitboard allowed) {
        constexpr int forward = pawnStep(Us);
        const Bitboard pawns = position_.pieces(Us, PieceType::Pawn);
        const auto advance = [](Bitboard movers, int step, Bitboard pins) {
            return (movers - pins).shifted(step) | ((movers & pins).shifted(step) & pins);
        };
        const Bitboard once = advance(pawns - diagonalPins_, forward, straightPins_) - occupied_;
        const Bitboard twice = (once & Bitboard::ofRank(rankFrom(Us, 2))).shifted(forward) - occupied_;
        const Bitboard captors = pawns - straightPins_;
        const Bitboard prey = theirs_ & allowed;
        pawnsArrive(forward - 1, advance(captors - Bitboard::ofFile(0), forward - 1, diagonalPins_) & prey);
        pawnsArrive(forward + 1, advance(captors - Bitboard::ofFile(7), forward + 1, diagonalPins_) & prey);
        pawnsArrive(forward, once & allowed);
        sink_.pawnMoves(2 * forward, twice & allowed);

        if (const auto passed = position_.enPassant())
            for (const Square from : pawnAttacks(!Us, *passed) & pawns)
                if (const Move move(from, *passed, Move::Kind::EnPassant); !position_.forbidders(move))
                    sink_.special(move);
    }

    void pawnsArrive(int step, Bitboard targets) {
        constexpr Bitboard lastRank = Bitboard::ofRank(rankFrom(Us, 7));
        sink_.pawnMoves(step, targets - lastRank);
        if (targets & lastRank)
            sink_.promotions(step, targets & lastRank);
    }

    const Position& position_;
    Sink& sink_;
    Bitboard ours_, theirs_, occupied_;
    Square king_;
    Bitboard checkers_, diagonalPins_, straightPins_;
};

template <class Sink>
void generate(const Position& position, Sink& sink) {
    if (position.sideToMove() == Color::White)
        Generator<Color::White, Sink>(position, sink).run();
    else
        Generator<Color::Black, Sink>(position, sink).run();
}

} // namespace sightline
