#pragma once

#include "chess/tactics/MoveLine.h"

// Exact facts about one move or one position, beyond the tactical ones in chess/tactics.

namespace sightline {

/// What a move leaves for the opponent to win by a capture, less what it takes itself.
Points givenAwayBy(const Position& before, Move move);
/// Whether `other` gives a whole piece less away. A check may only put a loss off, so it never does.
bool givesPieceLess(const Position& before, Move move, Move other);

/// Whether move(ply) captures, and is taken with the next move.
bool isTakenAtOnce(const MoveLine& line, int ply);
/// The same, where the two pieces are worth as much.
bool isEvenTrade(const MoveLine& line, int ply);
/// Whether move(ply) is such a trade, or a check that takes nothing and is not taken.
bool leadsIn(const MoveLine& line, int ply);

/// Where the dearest piece that the side to move at `first` takes before `end`, and not in an even trade,
/// stood at `first`.
std::optional<Square> dearestVictimIn(const MoveLine& line, int first, int end);

/// Whether a later move of the same side could not be played, or not as safely, without move(ply).
bool prepares(const MoveLine& line, int ply, int later);

/// Whether the piece on this square is pinned.
bool isPinnedIn(const Position& position, Square square);
/// Whether the reply would have mated, won by its capture, or forked, had the move been a pass.
bool wasThreatened(const Position& before, Move move, Move reply);
/// Whether the piece that moves had kept the opponent from this reply, by guarding its square.
bool dropsGuardAgainst(const Position& before, Move move, Move reply);
/// Whether the piece stands in the other side's half, backed by a pawn, where no pawn can chase it.
bool isOutpost(const Position& position, Square square);
/// The squares to which a piece could go without meeting an enemy pawn's attack.
int freedomOf(const Position& position, Square square);

/// Whether the opponent has too little left to attack the king.
bool isSafeForKing(const Position& position, Color side);
bool isEndgame(const Position& position);
bool isOpening(const Position& position);
/// On the d-, e- or f-file.
bool isInMiddle(Square king);
/// The pieces and pawns of `side` that attack a square next to the other king.
Bitboard besiegersOf(const Position& position, Color side);
/// The knights and bishops on their home rank.
Bitboard undevelopedOf(const Position& position, Color side);
inline constexpr Bitboard centreSquares = Bitboard("d4"_sq) | "e4"_sq | "d5"_sq | "e5"_sq;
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

} // namespace sightline
