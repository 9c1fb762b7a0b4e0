#include "teach/endgames/Endgame.h"

#include "chess/notation/Fen.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "teach/endgames/Slips.h"
#include "teach/endgames/Tablebase.h"

namespace sightline {
namespace {

std::optional<Position> scatteredMen(const std::vector<PieceType>& men, std::mt19937& random) {
    std::vector<Piece> pieces{{Color::White, PieceType::King}, {Color::Black, PieceType::King}};
    for (const PieceType type : men)
        pieces.emplace_back(Color::White, type);
    Setup setup;
    for (const Piece piece : pieces) {
        const Square square(static_cast<int>(random() % 64));
        if (setup.placement[square])
            return std::nullopt;
        setup.placement[square] = piece;
    }
    const auto position = Position::from(setup);
    return position ? std::optional(*position) : std::nullopt;
}

bool isKingInTheOpen(const Position& position) {
    constexpr Bitboard middle(0x00003C3C3C3C0000ULL);
    const Square king = position.king(Color::Black);
    return middle.has(king) && !(kingAttacks(king) & position.pieces(Color::White));
}

/// The pawn cannot simply run, and most moves let the win go.
bool needsTheKing(const Position& position) {
    const Square pawn = position.pieces(PieceType::Pawn).first();
    if (pawn.rank() > 4 || outsideSquareOfPawn(position))
        return false;
    const MoveList moves = legalMoves(position);
    std::size_t winning = 0;
    for (const Move move : moves)
        winning += perfectPlayIn(position.after(move)).value_or(PerfectPlay()).winner ? 1 : 0;
    return winning > 0 && 2 * winning < moves.size();
}

} // namespace

std::optional<Position> Endgame::start(std::mt19937& random) const {
    if (!isRandom())
        return *readFen(fen);
    for (;;) {
        const auto position = scatteredMen(men, random);
        if (!position)
            continue;
        if (men.size() == 1 && !perfectPlayIn(*position))
            return std::nullopt;
        if (goal == Goal::Promote ? needsTheKing(*position) : isKingInTheOpen(*position))
            return position;
    }
}

std::vector<Endgame> allEndgames() {
    using enum Endgame::Goal;
    using enum PieceType;
    return {
        {"two-rooks",
         phrase("Two rooks"),
         phrase("Give mate with two rooks."),
         phrase(
             "One rook builds a wall, and the other checks on the next line. Keep both far from the king."),
         Mate,
         {},
         {Rook, Rook}},
        {"queen",
         phrase("King and queen"),
         phrase("Give mate with king and queen."),
         phrase("Shrink the king's box with the queen, but leave him two squares. Then bring your own king."),
         Mate,
         {},
         {Queen}},
        {"rook",
         phrase("King and rook"),
         phrase("Give mate with king and rook."),
         phrase(
             "Fence the king in with the rook. Check when the kings face each other, and otherwise come closer or wait."),
         Mate,
         {},
         {Rook}},
        {"square", phrase("The square of the pawn"), phrase("Catch the pawn with your king."),
         phrase(
             "Imagine a square from the pawn to its last rank. A king who steps into it catches the pawn."),
         Hold, "8/8/8/8/P7/5k2/8/7K b - - 0 1"},
        {"pawn",
         phrase("King and pawn"),
         phrase("Make a new queen."),
         phrase("Lead with the king, in front of the pawn. Face the other king so that he must step aside."),
         Promote,
         {},
         {Pawn}},
        {"opposition", phrase("The opposition"), phrase("Hold the draw against king and pawn."),
         phrase(
             "Stay in front of the pawn. When the other king steps forward, face him with one square between."),
         Hold, "8/8/4k3/8/8/4K3/4P3/8 b - - 0 1"},
        {"wrong-bishop", phrase("The wrong bishop"), phrase("Hold the draw, a bishop and a pawn down."),
         phrase("This bishop can never attack the corner where the pawn promotes. Run there, and stay."),
         Hold, "8/4k3/8/7P/5K2/8/8/1B6 b - - 0 1"},
        {"philidor", phrase("Philidor's defence"), phrase("Hold the draw with rook against rook and pawn."),
         phrase("Keep your rook on your third rank until the pawn steps onto it. Then check from behind."),
         Hold, "4k3/7R/8/4PK2/8/8/8/r7 b - - 0 1"},
        {"lucena", phrase("Lucena's bridge"), phrase("Free your king and make a new queen."),
         phrase(
             "Check the other king away and put your rook on the fourth rank. There it will shield your king from checks."),
         Promote, "1K1k4/1P6/8/8/8/8/r7/2R5 w - - 0 1"},
    };
}

} // namespace sightline
