#pragma once

#include "chess/sight/Exchange.h"

namespace sightline {

/// As pointsOf, but a king outranks everything.
Points worthOf(Piece piece);

/// The capture by which the side to move wins most, if any wins.
std::optional<Capture> richestCapture(const Position& position);
/// What the side to move wins by capturing on this square; 0 if nothing.
Points winningsOn(const Position& position, Square square);
/// What a move leaves for the opponent to win by a capture, less what it takes itself.
Points givenAwayBy(const Position& before, Move move);
/// A move with which the side to move gives checkmate.
std::optional<Move> matingMove(const Position& position);
/// The checkmate that the waiting side would give if it could move again.
std::optional<Move> threatenedMate(const Position& position);

/// What the piece on `from` attacks that is the king, dearer than itself, or unguarded.
Bitboard targetsOf(const Position& position, Square from);
/// The dearest piece that a safe move threatens to win, and that could not be won before.
std::optional<Square> newTargetOf(const Position& before, Move move);
/// Whether the piece that moves had kept the opponent from this reply, by guarding its square.
bool dropsGuardAgainst(const Position& before, Move move, Move reply);
/// The squares to which a piece could go without meeting an enemy pawn's attack.
int freedomOf(const Position& position, Square square);
/// The piece of its own side that the one on `front` shields from the one on `slider`.
std::optional<Square> pieceBehind(const Position& position, Square slider, Square front);
/// The piece that pins this one to its king.
std::optional<Square> pinnerOf(const Position& position, Square pinned);

/// Whether the opponent has too little left to attack the king.
bool isSafeForKing(const Position& position, Color side);
int stepsFromCentre(Square square);
/// As a king walks.
int stepsBetween(Square from, Square to);
Bitboard withNeighbourFiles(Bitboard squares);
/// The squares in front of `square` on its file, as `side` moves.
Bitboard squaresAhead(Color side, Square square);
Bitboard passedPawns(const Position& position, Color side);
bool isPawnEnding(const Position& position);
/// Whether the kings face each other across one square, on a rank or a file.
bool kingsAreOpposed(const Position& position);
/// Whether a rook or a queen checks along the home rank, with the king shut in by its own men.
bool isBackRankCheck(const Position& position);
/// The pawns on the two ranks before a king, on its file and the next ones.
Bitboard pawnShield(const Position& position, Color side);

} // namespace sightline
