#include "chess/notation/MoveWriter.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "chess/rules/MoveGen.h"

#include <cassert>

namespace sightline {
namespace {

/// As much of the starting square as it takes to tell the piece from its twins.
std::string shortOrigin(const Position& before, Move move) {
    const Square from = move.from();
    const Piece piece = before.at(from);
    if (piece.is(PieceType::Pawn))
        return before.captured(move) ? std::string{from.fileLetter()} : std::string();
    Bitboard rivals;
    const Bitboard twins = before.pieces(piece.color(), piece.type()) - from;
    for (const Square twin : twins& attacksOf(piece, move.to(), before.occupied()))
        if (!before.forbidders({twin, move.to()}))
            rivals |= twin;
    if (!rivals)
        return {};
    if (!(rivals & Bitboard::ofFile(from.file())))
        return {from.fileLetter()};
    return rivals & Bitboard::ofRank(from.rank()) ? from.name() : std::string{from.rankDigit()};
}

std::string symbolOf(PieceType type, Notation notation) {
    if (notation == Notation::Pgn)
        return {letterOf(type)};
    constexpr ByPieceType<std::string_view> figurines{{"♙", "♘", "♗", "♖", "♕", "♔"}};
    return notation == Notation::Figurines ? std::string(figurines[type]) : std::string{localLetterOf(type)};
}

std::string withoutCheckMark(const Position& before, Move move, Notation notation) {
    if (move.isCastling())
        return move.wing() == Wing::King ? "O-O" : "O-O-O";
    const PieceType type = before.at(move.from()).type();
    std::string text = type == PieceType::Pawn ? std::string() : symbolOf(type, notation);
    text += notation == Notation::Long ? move.from().name() : shortOrigin(before, move);
    if (before.captured(move))
        text += 'x';
    else if (notation == Notation::Long)
        text += '-';
    text += move.to().name();
    if (move.isPromotion())
        text += '=' + symbolOf(move.promotion(), notation);
    return text;
}

std::string actionInWords(const Position& before, Move move) {
    const std::string side = nameOf(before.sideToMove());
    if (move.isCastling()) {
        const std::string king = move.destination().name();
        const std::string rook = move.rookDestination().name();
        return move.wing() == Wing::King
                   ? phrase("%1 castles kingside: king to %2, rook to %3", side, king, rook)
                   : phrase("%1 castles queenside: king to %2, rook to %3", side, king, rook);
    }
    const std::string piece = nameOf(before.at(move.from()).type());
    const std::string target =
        before.captured(move) ? thePieceOn(before, move.captureSquare()) : std::string();
    if (move.isEnPassant())
        return phrase("%1's pawn takes %2 en passant and lands on %3", side, target, move.to().name());
    const std::string action = target.empty() ? phrase("%1's %2 moves to %3", side, piece, move.to().name())
                                              : phrase("%1's %2 takes %3", side, piece, target);
    return move.isPromotion() ? phrase("%1 and becomes a %2", action, nameOf(move.promotion())) : action;
}

} // namespace

std::string notate(const Position& before, Move move, Notation notation) {
    assert(isLegalOrNull(before, move));
    if (move.isNull())
        return "--";
    std::string text = withoutCheckMark(before, move, notation);
    if (const Position after = before.after(move); isCheckmate(after))
        text += notation == Notation::Old ? " mate" : "#";
    else if (after.inCheck())
        text += notation == Notation::Old ? "ch" : "+";
    return text;
}

std::string moveInWords(const Position& before, Move move) {
    if (move.isNull())
        return phrase("%1 passes", nameOf(before.sideToMove()));
    const Position after = before.after(move);
    std::string text = actionInWords(before, move);
    if (after.inCheck())
        text = isCheckmate(after) ? phrase("%1, with checkmate", text) : phrase("%1, with check", text);
    std::vector<std::string> cleared;
    for (const Square square : before.occupied() - after.occupied())
        cleared.push_back(square.name());
    if (cleared.empty())
        return text;
    return cleared.size() == 1 ? phrase("%1; %2 is cleared", text, cleared.front())
                               : phrase("%1; %2 are cleared", text, listOf(cleared));
}

std::string uciOf(Move move, Variant variant) {
    if (move.isNull())
        return "0000";
    std::string text =
        move.from().name() + (variant == Variant::Chess960 ? move.to() : move.destination()).name();
    if (move.isPromotion())
        text += toLower(letterOf(move.promotion()));
    return text;
}

std::string moveNumberOf(const Position& before) {
    return std::to_string(before.moveNumber()) + (before.sideToMove() == Color::White ? "." : "...");
}

} // namespace sightline
