#include "teach/training/ChessLesson.h"

#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/sight/DangerWords.h"
#include "chess/tactics/MateSearch.h"
#include "data/text/QtText.h"

#include <algorithm>
#include <cassert>

namespace sightline {
namespace {

/// Far more than a mate in three takes, and the course has none longer.
constexpr int positionsForMate = 1'000'000;

Judgement missed(const std::string& text) {
    return {Judgement::Kind::Wrong, qt(text)};
}

Judgement refutedBy(Move reply, const std::string& text) {
    return {Judgement::Kind::Wrong, qt(text), {{reply.from(), reply.destination(), Ink::Red}}, {reply}};
}

bool isStalemated(const Position& position) {
    return !position.inCheck() && countLegalMoves(position) == 0;
}

Judgement stalemateMiss() {
    return missed(phrase("Stalemate! There is no check and no move, so it is only a draw."));
}

std::optional<Judgement> lossBy(const Position& position, Move move) {
    const auto danger = Dangers(position).of(move);
    if (!danger || danger->shade != Danger::Shade::StrongRed)
        return std::nullopt;
    return refutedBy(danger->reply(), describe(*danger, position, move));
}

/// The way out of check that is easiest to see: a capture if there is one, then a step of the king.
Judgement wayOutOfCheck(const Position& position) {
    const MoveList moves = legalMoves(position);
    for (const Move move : moves)
        if (position.checkers().has(move.captureSquare()))
            return refutedBy(move, phrase("Check, but not mate: your piece can be taken."));
    for (const Move move : moves)
        if (position.at(move.from()).is(PieceType::King))
            return refutedBy(move, phrase("Check, but not mate: the king can step away."));
    return refutedBy(moves[0], phrase("Check, but not mate: it can be blocked."));
}

} // namespace

bool ChessLesson::asksToTry(const Line& line) const {
    return !tried_ && !lesson_.forbidden.empty() && pliesIn(line) == 0;
}

QString ChessLesson::words(const Line& line, const Score& soFar) const {
    if (soFar.solved)
        return {};
    if (asksToTry(line))
        return qt(translated(lesson_.firstTask));
    if (pliesIn(line) < 2)
        return task().words;
    if (lesson_.goal == Lesson::Goal::Mate)
        return qt(movesToMate(line) == 1 ? phrase("Give checkmate in one move.")
                                         : phrase("Give checkmate in two moves."));
    return qt(translated(lesson_.laterTask));
}

bool ChessLesson::acceptsRefusal(const Line& line, Move move) {
    if (!asksToTry(line) || std::ranges::count(lesson_.forbidden, move) == 0)
        return false;
    tried_ = true;
    return true;
}

void ChessLesson::judge(const Line& line, Move move, Answer<Judgement> answer) {
    answer(weigh(line, move));
}

void ChessLesson::guide(const Line& line, Answer<Guidance> answer) {
    const MoveList moves = legalMoves(line.position());
    const Move* right = std::ranges::find_if(
        moves, [&](Move move) { return weigh(line, move).kind != Judgement::Kind::Wrong; });
    assert(right != moves.end());
    const bool hasIdea = pliesIn(line) == 0 && !lesson_.hint.empty();
    Guidance guidance = guidanceFor(*right, hasIdea ? qt(translated(lesson_.hint)) : QString());
    if (asksToTry(line))
        guidance.hints = {guidanceFor(lesson_.forbidden.front()).hints.back()};
    answer(guidance);
}

Judgement ChessLesson::solved() const {
    Judgement judgement{Judgement::Kind::Solved};
    if (!lesson_.conclusion.empty())
        judgement.note = qt(translated(lesson_.conclusion));
    return judgement;
}

Judgement ChessLesson::weigh(const Line& line, Move move) const {
    const Position after = line.position().after(move);
    switch (lesson_.goal) {
    case Lesson::Goal::Check: return weighCheck(line.position(), move);
    case Lesson::Goal::Stalemate: return weighStalemate(after);
    case Lesson::Goal::Mate: return weighMate(after, movesToMate(line));
    case Lesson::Goal::Line: return weighLine(line, move);
    default: return solved(); // every legal move gets out of check
    }
}

Judgement ChessLesson::weighCheck(const Position& position, Move move) const {
    const Position after = position.after(move);
    if (!after.inCheck())
        return missed(phrase("That does not attack the king."));
    if (const auto loss = lossBy(position, move))
        return *loss;
    Judgement judgement = solved();
    for (const Square checker : after.checkers())
        judgement.marks.push_back({checker, after.king(after.sideToMove()), Ink::Green});
    return judgement;
}

Judgement ChessLesson::weighStalemate(const Position& after) const {
    if (isStalemated(after))
        return solved();
    if (after.inCheck())
        return missed(phrase("That is check, so it is not stalemate."));
    return refutedBy(legalMoves(after)[0], phrase("There is still a move left."));
}

Judgement ChessLesson::weighMate(const Position& after, int moves) const {
    if (isCheckmate(after))
        return solved();
    if (isStalemated(after))
        return stalemateMiss();
    if (moves == 1)
        return after.inCheck() ? wayOutOfCheck(after) : missed(phrase("That does not attack the king."));
    MateSearch search(positionsForMate);
    if (const auto defence = search.defence(after, {moves - 1}))
        return refutedBy(*defence, phrase("After this reply there is no checkmate in time."));
    const Move stubborn = search.defence(after, {moves - 2}).value_or(legalMoves(after)[0]);
    return {.kind = Judgement::Kind::Right, .replies = {stubborn}};
}

Judgement ChessLesson::weighLine(const Line& line, Move move) const {
    const std::size_t ply = pliesIn(line);
    const Position after = line.position().after(move);
    if (std::ranges::count(lesson_.line.at(ply), move) > 0) {
        Judgement judgement = ply + 2 < lesson_.line.size() ? Judgement{Judgement::Kind::Right} : solved();
        if (ply + 1 < lesson_.line.size())
            judgement.replies = lesson_.line[ply + 1];
        return judgement;
    }
    if (isCheckmate(after))
        return {Judgement::Kind::Solved, qt(phrase("Checkmate is even better."))};
    if (isStalemated(after))
        return stalemateMiss();
    if (const auto mate = matingMove(after))
        return refutedBy(*mate, phrase("That allows checkmate."));
    return lossBy(line.position(), move).value_or(missed(phrase("Not quite. Look again at what is asked.")));
}

} // namespace sightline
