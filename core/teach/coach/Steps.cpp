#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/Geometry.h"
#include "chess/tactics/MateSearch.h"
#include "teach/coach/Narrator.h"
#include "teach/coach/Structure.h"
#include "teach/coach/Telling.h"

namespace sightline {
namespace {

/// What one move of a line does on the board.
std::string wordsForStep(const MoveLine& line, int ply, Color listener, std::vector<Mark>& marks) {
    const Move move = line.move(ply);
    const Position& before = line.position(ply);
    const Position& after = line.position(ply + 1);
    const Narrator narrator(line, ply, listener);
    const std::string mover = narrator.kindOfPiece(move.from(), ply);
    const std::string square = move.destination().name();
    if (after.inCheck() || countLegalMoves(after) == 0)
        marks.push_back(ringOn(after.king(after.sideToMove()), Ink::Yellow));

    if (countLegalMoves(after) == 0)
        return after.inCheck() ? phrase("%1 gives checkmate.", mover)
                               : phrase("Stalemate: the game is a draw.");
    if (move.isPromotion())
        return phrase("%1 promotes.", mover);
    if (line.captures(ply)) {
        const std::string victim = narrator.kindOfPiece(move.captureSquare(), ply);
        if (after.inCheck())
            return phrase("%1 takes %2 with check.", mover, victim);
        const bool takesBack = ply > 0 && line.captures(ply - 1) && line.move(ply - 1).to() == move.to() &&
                               gainOf(before, move) <= gainOf(line.position(ply - 1), line.move(ply - 1)) + 2;
        return takesBack ? phrase("%1 takes back.", mover) : phrase("%1 takes %2.", mover, victim);
    }
    if (after.inCheck())
        return after.checkers().has(move.destination()) ? phrase("%1 gives check.", mover)
                                                        : phrase("%1 moves, and that is check.", mover);
    if (before.inCheck())
        return before.at(move.from()).is(PieceType::King) ? phrase("%1 steps out of check.", mover)
                                                          : phrase("%1 blocks the check.", mover);
    if (move.isCastling())
        return phrase("%1 castles.", mover);
    if (const auto mate = threatenedMate(after); mate && !matingMove(before)) {
        marks.push_back(arrowOf(*mate, Ink::Yellow));
        return phrase("%1 goes to %2. Checkmate is threatened.", mover, square);
    }
    if (threatenedMate(before) && !matingMove(after))
        return phrase("%1 stops the checkmate.", mover);
    if (winningsOn(before.after(Move()), move.from()) > 0 && winningsOn(after, move.to()) == 0)
        return phrase("%1 gets away.", mover);
    if (const auto aim = attackOf(before, move);
        aim && aim->kind != Aim::Kind::Uncovered && winningsOn(after, move.to()) == 0) {
        marks.push_back({move.to(), aim->victims.front(), Ink::Yellow});
        return phrase("%1 attacks %2.", mover, narrator.kindOfPiece(aim->victims.front(), ply + 1));
    }
    return phrase("%1 goes to %2.", mover, square);
}

std::string exclamationAt(Pattern::Kind kind) {
    using enum Pattern::Kind;
    switch (kind) {
    case InBetween: return phrase("An in-between move!");
    case Trap: return phrase("Trapped!");
    case Attraction: return phrase("It is bait!");
    case Discovery: return phrase("A discovered attack!");
    case Skewer: return phrase("A skewer!");
    case Fork: return phrase("A fork!");
    case Overload:
    case Deflection: return phrase("That draws a guard away!");
    case RemovedGuard: return phrase("A guard is gone!");
    case Pin:
    case PinnedGuard: return phrase("A pin!");
    case DoubleAttack: return phrase("Two threats at once!");
    default: return {};
    }
}

} // namespace

std::vector<ProofStep> stepsOf(const Position& start, const std::vector<Move>& moves, Color listener) {
    const MoveLine line(start, moves);
    std::vector<ProofStep> steps;
    for (int ply = 0; ply < line.size(); ++ply) {
        ProofStep& step = steps.emplace_back(ProofStep{line.move(ply)});
        if (step.move.isNull())
            continue;
        step.marks = {arrowOf(step.move, line.position(ply).sideToMove() == listener ? Ink::Blue : Ink::Red)};
        step.words = capitalised(wordsForStep(line, ply, listener, step.marks));
    }
    return steps;
}

std::vector<ProofStep> stepsOf(const Proven& proven, Color listener) {
    const MoveLine& line = proven.witness();
    std::vector<ProofStep> steps = stepsOf(line.position(0), line.moves(), listener);
    if (const auto pattern = patternOf(proven); pattern && !exclamationAt(pattern->kind).empty()) {
        ProofStep& step = steps.at(static_cast<std::size_t>(pattern->ply));
        const bool isOldPin =
            (pattern->kind == Pattern::Kind::Pin || pattern->kind == Pattern::Kind::PinnedGuard) &&
            isPinnedIn(line.position(pattern->ply), pattern->victims.front());
        step.words += ' ' + (isOldPin ? phrase("That uses the pin!") : exclamationAt(pattern->kind));
        step.marks.resize(1);
        std::ranges::copy(marksOf(*pattern), std::back_inserter(step.marks));
    }
    if (const Wins* wins = proven.as<Wins>())
        steps.back().words += ' ' + outcomeOf(*wins, proven.winner() == listener);
    return steps;
}

} // namespace sightline
