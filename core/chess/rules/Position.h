#pragma once

#include "chess/rules/Attacks.h"
#include "chess/rules/Expected.h"
#include "chess/rules/Move.h"
#include "chess/rules/Setup.h"
#include "chess/rules/Zobrist.h"

#include <cassert>
#include <cstdlib>

namespace sightline {

/// A valid position. It is small, so a move is taken back by keeping a copy.
class Position {
public:
    static const Position& initial();

    /// Drops stale castling rights and a stale en-passant square; refuses what is impossible.
    static Expected<Position, SetupError> from(const Setup& setup);
    Setup setup() const;

    Piece at(Square square) const { return placement_[square]; }
    const Placement& placement() const { return placement_; }
    Bitboard occupied() const { return byColor_[Color::White] | byColor_[Color::Black]; }
    Bitboard pieces(Color side) const { return byColor_[side]; }
    Bitboard pieces(PieceType type) const { return byType_[type]; }
    Bitboard pieces(Color side, PieceType type) const { return byColor_[side] & byType_[type]; }
    Bitboard diagonalSliders() const { return pieces(PieceType::Bishop) | pieces(PieceType::Queen); }
    Bitboard straightSliders() const { return pieces(PieceType::Rook) | pieces(PieceType::Queen); }
    Square king(Color side) const { return pieces(side, PieceType::King).first(); }

    Color sideToMove() const { return sideToMove_; }
    Bitboard castlingRooks() const { return castlingRooks_; }
    std::optional<Square> castlingRook(Color side, Wing wing) const;
    /// The square that a pawn has just passed with a double step, whether or not it can be captured there.
    std::optional<Square> passedSquare() const {
        return passed_ == Square() ? std::nullopt : std::optional(passed_);
    }
    /// The passed square, if the capture en passant is legal.
    std::optional<Square> enPassant() const {
        return canCapturePassed_ ? std::optional(passed_) : std::nullopt;
    }
    int halfmoveClock() const { return halfmoveClock_; }
    int moveNumber() const { return moveNumber_; }
    Variant variant() const { return variant_; }
    PositionKey key() const { return PositionKey{key_}; }

    /// The pieces of `side` that would attack `target` if only the squares in `occupancy` were taken.
    Bitboard attackersOf(Square target, Color side, Bitboard occupancy) const {
        return ((pawnAttacks(!side, target) & pieces(PieceType::Pawn)) |
                (knightAttacks(target) & pieces(PieceType::Knight)) |
                (kingAttacks(target) & pieces(PieceType::King)) |
                (bishopAttacks(target, occupancy) & diagonalSliders()) |
                (rookAttacks(target, occupancy) & straightSliders())) &
               pieces(side) & occupancy;
    }
    Bitboard attackersOf(Square target, Color side) const { return attackersOf(target, side, occupied()); }
    Bitboard checkers() const { return attackersOf(king(sideToMove_), !sideToMove_); }
    bool inCheck() const { return static_cast<bool>(checkers()); }

    Piece captured(Move move) const {
        return move.isNull() || move.isCastling() ? Piece() : at(move.captureSquare());
    }

    /// For a move within reach: the enemy pieces that make it illegal. None means that it is legal.
    Bitboard forbidders(Move move) const;

    /// The move must be within reach, or a null move. If it is not legal, the result is fit only to look at.
    void play(Move move);
    [[nodiscard]] Position after(Move move) const {
        Position next = *this;
        next.play(move);
        return next;
    }

    bool operator==(const Position&) const = default;

private:
    Position() = default;

    void toggle(Piece piece, Square square) {
        byColor_[piece.color()] ^= square;
        byType_[piece.type()] ^= square;
        key_ ^= zobrist::keys.piece[piece.color()][piece.type()][square];
    }
    void put(Piece piece, Square square) {
        toggle(piece, square);
        placement_[square] = piece;
    }
    void lift(Square square) {
        toggle(placement_[square], square);
        placement_[square] = Piece();
    }
    void switchSides() {
        sideToMove_ = !sideToMove_;
        key_ ^= zobrist::keys.blackToMove;
    }
    void toggleCastling(Bitboard rooks) {
        castlingRooks_ ^= rooks;
        for (const Square rook : rooks)
            key_ ^= zobrist::keys.castlingRook[rook];
    }
    void offerEnPassant(Square passed);

    ByPieceType<Bitboard> byType_;
    ByColor<Bitboard> byColor_;
    Placement placement_;
    Bitboard castlingRooks_;
    std::uint64_t key_ = 0;
    int halfmoveClock_ = 0;
    int moveNumber_ = 1;
    Square passed_; // a1, which no pawn passes, stands for none
    bool canCapturePassed_ = false;
    Color sideToMove_ = Color::White;
    Variant variant_ = Variant::Standard;
};

// In the header, so that each hot loop gets a copy made for its processor.
inline void Position::play(Move move) {
    assert(move.isNull() || at(move.from()).is(sideToMove_));
    const Color us = sideToMove_;
    if (canCapturePassed_)
        key_ ^= zobrist::keys.enPassant[passed_];
    passed_ = Square();
    canCapturePassed_ = false;
    ++halfmoveClock_;
    moveNumber_ += us == Color::Black ? 1 : 0;
    switchSides();
    if (move.isNull())
        return;

    const Square from = move.from();
    const Square to = move.to();
    const Piece mover = at(from);
    const Bitboard disturbed = (mover.type() == PieceType::King ? pieces(us) : Bitboard(from)) | to;
    toggleCastling(castlingRooks_ & disturbed);

    lift(from);
    if (move.isCastling()) {
        lift(to);
        put(mover, move.destination());
        put({us, PieceType::Rook}, move.rookDestination());
        return;
    }
    if (const Square target = move.captureSquare(); at(target)) {
        lift(target);
        halfmoveClock_ = 0;
    }
    put(move.isPromotion() ? Piece(us, move.promotion()) : mover, to);
    if (mover.type() == PieceType::Pawn) {
        halfmoveClock_ = 0;
        if (std::abs(to.index() - from.index()) == 16)
            offerEnPassant(Square(from.index() + pawnStep(us)));
    }
}

} // namespace sightline
