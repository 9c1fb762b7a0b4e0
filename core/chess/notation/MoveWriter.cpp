#include "chess/notation/MoveWriter.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "chess/rules/MoveGen.h"
#include "data/platform/Processor.h"

#include <cassert>

namespace sightline {
namespace {

/// As much of the starting square as it takes to tell the piece from its twins.
void writeShortOrigin(std::string& text, const Position& before, Move move) {
    const Square from = move.from();
    const Bitboard twins = before.pieces(before.at(from).type()) - from;
    Bitboard rivals;
    for (const Square twin : before.attackersOf(move.to(), before.sideToMove()) & twins)
        if (!before.forbidders({twin, move.to()}))
            rivals |= twin;
    const bool needsRank = static_cast<bool>(rivals & Bitboard::ofFile(from.file()));
    if (needsRank ? rivals & Bitboard::ofRank(from.rank()) : rivals)
        text += from.fileLetter();
    if (needsRank)
        text += from.rankDigit();
}

void writeSymbol(std::string& text, PieceType type, Notation notation) {
    static constexpr ByPieceType<std::string_view> figurines{{"♙", "♘", "♗", "♖", "♕", "♔"}};
    if (notation == Notation::Figurines)
        text += figurines[type];
    else
        text += notation == Notation::Pgn ? letterOf(type) : localLetterOf(type);
}

void writeWithoutCheckMark(std::string& text, const Position& before, Move move, Notation notation) {
    if (move.isCastling()) {
        text += move.wing() == Wing::King ? "O-O" : "O-O-O";
        return;
    }
    const PieceType type = before.at(move.from()).type();
    if (type != PieceType::Pawn)
        writeSymbol(text, type, notation);
    if (notation == Notation::Long)
        text += move.from().name();
    else if (type != PieceType::Pawn)
        writeShortOrigin(text, before, move);
    else if (before.captured(move))
        text += move.from().fileLetter();
    if (before.captured(move))
        text += 'x';
    else if (notation == Notation::Long)
        text += '-';
    text += move.to().fileLetter();
    text += move.to().rankDigit();
    if (move.isPromotion()) {
        text += '=';
        writeSymbol(text, move.promotion(), notation);
    }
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

SIGHTLINE_HOT std::string notate(const Position& before, Move move, Notation notation) {
    assert(isLegalOrNull(before, move));
    if (move.isNull())
        return "--";
    std::string text;
    writeWithoutCheckMark(text, before, move, notation);
    if (const Position after = before.after(move); after.inCheck() && notation == Notation::Old)
        text += isCheckmate(after) ? " mate" : "ch";
    else if (after.inCheck())
        text += isCheckmate(after) ? '#' : '+';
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
    std::string number = std::to_string(before.moveNumber());
    for (int dots = before.sideToMove() == Color::White ? 1 : 3; dots > 0; --dots)
        number += '.';
    return number;
}

} // namespace sightline
