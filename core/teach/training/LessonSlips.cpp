#include "teach/training/LessonSlips.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/sight/DangerWords.h"
#include "chess/tactics/ForcingSearch.h"
#include "chess/tactics/Geometry.h"
#include "data/text/QtText.h"
#include "teach/training/Curriculum.h"

namespace sightline {
namespace {

/// Ample for the lessons' few pieces, and too few to be waited for.
constexpr int positionsForLessonWin = 10'000;

/// Where the answer is a special move, and this is not it.
std::optional<Judgement> specialMoveMissed(Move answer, Move move) {
    if (answer.isCastling())
        return missShownBy(phrase("That is not castling. Move your king two squares, into the circle."),
                           circlesOn(answer.destination(), Ink::Blue));
    if (answer.kind() == Move::Kind::EnPassant)
        return missShownBy(
            phrase("That leaves the pawn in the circle on the board. Step in behind it with your pawn."),
            circlesOn(answer.captureSquare(), Ink::Red));
    if (!answer.isPromotion() || answer.promotion() != PieceType::Queen)
        return std::nullopt;
    const bool choseLess = move.isPromotion() && move.to() == answer.to();
    return missShownBy(choseLess ? phrase("A queen is stronger than that. Choose the queen.")
                                 : phrase("Your pawn can become a queen in the circle."),
                       circlesOn(answer.to(), Ink::Blue));
}

bool winsAsMuch(const Position& position, Move move, Move answer) {
    ForcingSearch search(positionsForLessonWin);
    const auto wanted = search.winBy(position, answer, {});
    return wanted && search.winBy(position, move, {.least = wanted->points});
}

/// What the piece attacks from where it has gone, and then what it should have done.
Judgement attacksInstead(const Position& after, Square square, const std::string& advice) {
    const std::string piece = nameOf(after.at(square).type());
    const Bitboard attacked = attackedFrom(after, square);
    const std::string fact =
        attacked ? phrase("From there your %1 attacks only %2.", piece, thePiecesOn(after, attacked))
                 : phrase("From there your %1 attacks nothing.", piece);
    return missShownBy(fact + ' ' + advice, circlesOn(attacked ? attacked : Bitboard(square), Ink::Red));
}

} // namespace

std::vector<Mark> circlesOn(Bitboard squares, Ink ink) {
    std::vector<Mark> circles;
    for (const Square square : squares)
        circles.push_back({square, square, ink});
    return circles;
}

Judgement solvedIn(const Lesson& lesson) {
    return {.kind = Judgement::Kind::Solved,
            .note = lesson.conclusion.empty() ? QString() : qt(translated(lesson.conclusion))};
}

Judgement missShownBy(const std::string& text, std::vector<Mark> marks) {
    return {Judgement::Kind::Wrong, qt(text), std::move(marks)};
}

Judgement refutedBy(Move reply, const std::string& text) {
    return {Judgement::Kind::Wrong, qt(text), {{reply.from(), reply.destination(), Ink::Red}}, {reply}};
}

std::optional<Judgement> lossBy(const Position& position, Move move) {
    const auto danger = Dangers(position).of(move);
    if (!danger || danger->shade != Danger::Shade::StrongRed)
        return std::nullopt;
    return refutedBy(danger->reply(), describe(*danger, position, move));
}

std::optional<Judgement> stalemateIn(const Position& after) {
    if (after.inCheck() || countLegalMoves(after) > 0)
        return std::nullopt;
    return missShownBy(phrase("Stalemate! There is no check and no move, so it is only a draw."),
                       circlesOn(after.king(after.sideToMove()), Ink::Red));
}

/// The way out of check that is easiest to see: a capture if there is one, then a step of the king.
Judgement whyNoMate(const Position& after) {
    if (!after.inCheck())
        return missShownBy(phrase("That does not attack the king."),
                           circlesOn(after.king(after.sideToMove()), Ink::Red));
    const MoveList moves = legalMoves(after);
    for (const Move move : moves)
        if (after.checkers().has(move.captureSquare()))
            return refutedBy(move, phrase("Check, but not mate: your piece can be taken."));
    for (const Move move : moves)
        if (after.at(move.from()).is(PieceType::King))
            return refutedBy(move, phrase("Check, but not mate: the king can step away."));
    return refutedBy(moves[0], phrase("Check, but not mate: it can be blocked."));
}

Judgement slipFromLine(const Lesson& lesson, std::size_t ply, const Position& position, Move move) {
    const Position after = position.after(move);
    const Move answer = lesson.line.at(ply).front();
    if (const auto stalemate = stalemateIn(after))
        return *stalemate;
    if (const auto loss = lossBy(position, move))
        return *loss;
    if (isCheckmate(position.after(answer)))
        return whyNoMate(after);
    if (const auto special = specialMoveMissed(answer, move))
        return *special;
    if (winsAsMuch(position, move, answer))
        return {Judgement::Kind::Harmless,
                qt(phrase("That wins too! But can you find the move of this lesson?")),
                circlesOn(answer.from(), Ink::Blue)};
    if (ply > 0 && position.captured(answer))
        return missShownBy(phrase("You can take the piece in the circle."), circlesOn(answer.to(), Ink::Red));
    if (lesson.focus)
        return missShownBy(translated(lesson.miss), circlesOn(lesson.focus, Ink::Blue));
    return attacksInstead(after, move.destination(), translated(ply == 0 ? lesson.miss : lesson.laterTask));
}

} // namespace sightline
