#include "teach/training/ChessLesson.h"

#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/tactics/MateSearch.h"
#include "data/text/QtText.h"
#include "teach/training/LessonSlips.h"

#include <algorithm>
#include <cassert>

namespace sightline {
namespace {

/// Far more than a mate in three takes, and the course has none longer.
constexpr int positionsForMate = 1'000'000;

} // namespace

QString ChessLesson::words(const Line& line, const Score& soFar) const {
    if (soFar.solved)
        return {};
    if (pliesIn(line) < 2)
        return task().words;
    if (lesson_.goal == Lesson::Goal::Mate)
        return qt(movesToMate(line) == 1 ? phrase("Give checkmate in one move.")
                                         : phrase("Give checkmate in two moves."));
    return qt(translated(lesson_.laterTask));
}

void ChessLesson::judge(const Line& line, Move move, Answer<Judgement> answer) {
    answer(weigh(line, move));
}

void ChessLesson::guide(const Line& line, Answer<Guidance> answer) {
    const MoveList moves = legalMoves(line.position());
    const auto isRight = [&](Move move) {
        if (lesson_.goal == Lesson::Goal::Line)
            return move == lesson_.line.at(pliesIn(line)).front();
        return weigh(line, move).kind != Judgement::Kind::Wrong;
    };
    const Move* right = std::ranges::find_if(moves, isRight);
    assert(right != moves.end());
    const bool hasIdea = pliesIn(line) == 0 && !lesson_.hint.empty();
    answer(guidanceFor(*right, hasIdea ? qt(translated(lesson_.hint)) : QString()));
}

Judgement ChessLesson::weigh(const Line& line, Move move) const {
    const Position after = line.position().after(move);
    switch (lesson_.goal) {
    case Lesson::Goal::Check: return weighCheck(line.position(), move);
    case Lesson::Goal::Safe: return lossBy(line.position(), move).value_or(solvedIn(lesson_));
    case Lesson::Goal::Stalemate: return weighStalemate(after);
    case Lesson::Goal::Mate: return weighMate(after, movesToMate(line));
    case Lesson::Goal::Line: return weighLine(line, move);
    default: return solvedIn(lesson_); // every legal move gets out of check
    }
}

Judgement ChessLesson::weighCheck(const Position& position, Move move) const {
    const Position after = position.after(move);
    if (!after.inCheck())
        return whyNoMate(after);
    if (const auto loss = lossBy(position, move))
        return *loss;
    Judgement judgement = solvedIn(lesson_);
    for (const Square checker : after.checkers())
        judgement.marks.push_back({checker, after.king(after.sideToMove()), Ink::Green});
    return judgement;
}

Judgement ChessLesson::weighStalemate(const Position& after) const {
    if (stalemateIn(after))
        return solvedIn(lesson_);
    if (after.inCheck())
        return missShownBy(phrase("That is check, so it is not stalemate."),
                           circlesOn(after.checkers(), Ink::Red));
    return refutedBy(legalMoves(after)[0], phrase("There is still a move left."));
}

Judgement ChessLesson::weighMate(const Position& after, int moves) const {
    if (isCheckmate(after))
        return solvedIn(lesson_);
    if (const auto stalemate = stalemateIn(after))
        return *stalemate;
    if (moves == 1)
        return whyNoMate(after);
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
        Judgement judgement =
            ply + 2 < lesson_.line.size() ? Judgement{Judgement::Kind::Right} : solvedIn(lesson_);
        if (ply + 1 < lesson_.line.size())
            judgement.replies = lesson_.line[ply + 1];
        return judgement;
    }
    if (isCheckmate(after))
        return {Judgement::Kind::Solved, qt(phrase("Checkmate is even better."))};
    return slipFromLine(lesson_, ply, line.position(), move);
}

} // namespace sightline
