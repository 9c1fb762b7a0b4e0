#pragma once

#include "chess/rules/Bitboard.h"

namespace sightline {
namespace attack_tables {

/// One rank, file or diagonal through a square. A multiplication gathers its six inner squares into an
/// index, so sliders need no special instruction and no table built at start-up.
struct Line {
    std::uint64_t inner = 0;
    std::uint64_t gather = 0;
    std::array<Bitboard, 64> attacks{};

    constexpr std::size_t indexOf(Bitboard occupied) const {
        return (occupied.bits() & inner) * gather >> 58;
    }
    constexpr Bitboard operator()(Bitboard occupied) const { return attacks[indexOf(occupied)]; }
};

extern const BySquare<Line> ranks, files, diagonals, antidiagonals;
extern const BySquare<Bitboard> knight, king, bishopRays, rookRays;
extern const ByColor<BySquare<Bitboard>> pawn;
extern const BySquare<BySquare<Bitboard>> between, through;

} // namespace attack_tables

inline Bitboard pawnAttacks(Color side, Square from) {
    return attack_tables::pawn[side][from];
}
constexpr Bitboard allPawnAttacks(Color side, Bitboard pawns) {
    return (pawns - Bitboard::ofFile(0)).shifted(pawnStep(side) - 1) |
           (pawns - Bitboard::ofFile(7)).shifted(pawnStep(side) + 1);
}
inline Bitboard knightAttacks(Square from) {
    return attack_tables::knight[from];
}
inline Bitboard kingAttacks(Square from) {
    return attack_tables::king[from];
}
inline Bitboard bishopAttacks(Square from, Bitboard occupied) {
    return attack_tables::diagonals[from](occupied) | attack_tables::antidiagonals[from](occupied);
}
inline Bitboard rookAttacks(Square from, Bitboard occupied) {
    return attack_tables::ranks[from](occupied) | attack_tables::files[from](occupied);
}

/// What a bishop or a rook would attack on an empty board.
inline Bitboard bishopRays(Square from) {
    return attack_tables::bishopRays[from];
}
inline Bitboard rookRays(Square from) {
    return attack_tables::rookRays[from];
}

inline Bitboard attacksOf(Piece piece, Square from, Bitboard occupied) {
    switch (piece.type()) {
    case PieceType::Pawn: return pawnAttacks(piece.color(), from);
    case PieceType::Knight: return knightAttacks(from);
    case PieceType::Bishop: return bishopAttacks(from, occupied);
    case PieceType::Rook: return rookAttacks(from, occupied);
    case PieceType::Queen: return bishopAttacks(from, occupied) | rookAttacks(from, occupied);
    case PieceType::King: break;
    }
    return kingAttacks(from);
}

/// The squares strictly between two squares; none if they share no line.
inline Bitboard between(Square a, Square b) {
    return attack_tables::between[a][b];
}

/// The whole line through two squares, from edge to edge; none if they share no line.
inline Bitboard lineThrough(Square a, Square b) {
    return attack_tables::through[a][b];
}

} // namespace sightline
