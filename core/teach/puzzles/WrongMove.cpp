#include "teach/puzzles/WrongMove.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"
#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/Patterns.h"
#include "data/text/QtText.h"
#include "teach/coach/Ideas.h"
#include "teach/coach/Narrator.h"
#include "teach/training/Refutation.h"

namespace sightline {
namespace {

constexpr Chances stillWinning = 85;

/// The wrong move and the engine's reply, played on where that costs the solver material or begins an
/// exchange.
MoveLine lineAgainst(const MoveReview& verdict) {
    const Position after = verdict.before.after(verdict.move);
    const std::vector<Move>& reply = verdict.evidence.reply.line;
    if (const auto win = explainWin(after, reply, captureSquareOf(verdict.before, verdict.move))) {
        std::vector<Move> moves = win->line();
        moves.insert(moves.begin(), verdict.move);
        const MoveLine line(verdict.before, moves);
        const Color solver = verdict.mover();
        if (line.endsInMate() ||
            materialLead(line.position(line.size()), solver) < materialLead(verdict.before, solver))
            return line;
    }
    const std::vector<Move> moves{verdict.move, reply.front()};
    return after.captured(reply.front()) ? MoveLine::untilQuiet(verdict.before, moves)
                                         : MoveLine(verdict.before, moves);
}

/// What the reply does, in the light of what the solution would have done.
std::string wordsForReply(const MoveLine& line, const MoveLine& solution,
                          const std::vector<ProofStep>& steps) {
    const Move reply = line.move(1);
    const Position& before = line.position(1);
    if (line.size() > 2 && !line.captures(1))
        return steps[1].words + ' ' + steps.back().words;
    if (line.captures(1) || line.checks(1) || reply.isCastling())
        return steps[1].words;
    const std::string square = reply.to().name();
    if (before.at(reply.from()).is(PieceType::King) && (solution.endsInMate() || before.inCheck()))
        return phrase("The king walks out to %1.", square);
    const Narrator narrator(line, 1, line.position(0).sideToMove());
    // Beside a mate, it is no matter that a piece gets away.
    if (solution.endsInMate() && !before.inCheck() && winningsOn(before.after(Move()), reply.from()) > 0)
        return capitalised(phrase("%1 goes to %2.", narrator.kindOfPiece(reply.from(), 1), square));
    if (solution.fallOf(reply.from(), 0, solution.size()) && winningsOn(line.position(2), reply.to()) == 0 &&
        !before.inCheck())
        return capitalised(phrase("%1 escapes to %2.", narrator.kindOfPiece(reply.from(), 1), square));
    for (const Idea& idea : ideasOf(before, reply))
        if (idea.kind == Idea::Kind::Defends) // the threat that it stops would be the solution
            return steps[1].words + ' ' + phrase("It %1.", idea.clause);
    return steps[1].words;
}

/// What kind of failure it is, where the line shows one.
std::string verdictOn(const MoveLine& line, const MoveLine& solution) {
    const Color solver = line.position(0).sideToMove();
    if (solution.endsInMate() && line.checks(0))
        return phrase("Check, but not checkmate.");
    if (line.captures(0) && line.captures(1) &&
        materialLead(line.position(line.size()), solver) <= materialLead(line.position(0), solver))
        return phrase("That capture wins nothing.");
    if (solution.endsInMate())
        return phrase("That misses a checkmate.");
    const bool isQuiet = !line.captures(0) && !line.checks(0) && !line.captures(1);
    return isQuiet ? phrase("That gives your opponent time.") : phrase("There is more to win.");
}

} // namespace

Judgement answerToWrongMove(const MoveReview& verdict, const std::vector<Move>& solution) {
    using enum Explanation::Outcome;
    const Explanation& told = verdict.explanation;
    const bool isPunished = told.outcome == Mate || told.outcome == Material || told.outcome == Draw;
    const MoveLine solved(verdict.before, solution);
    if (verdict.grade != Grade::Sound && !told.missed && isPunished) {
        Judgement refutation = refutationOf(verdict);
        if (solved.endsInMate() && told.outcome != Mate)
            refutation.text.prepend(qt(phrase("That misses a checkmate.") + ' '));
        return refutation;
    }
    if (verdict.evidence.reply.line.empty()) {
        const bool stalemates = countLegalMoves(verdict.before.after(verdict.move)) == 0;
        return {Judgement::Kind::Wrong,
                qt(stalemates ? phrase("Stalemate: the game is a draw.") : phrase("It is a draw."))};
    }

    const MoveLine line = lineAgainst(verdict);
    const std::vector<ProofStep> steps = stepsOf(verdict.before, line.moves(), verdict.mover());
    // An added puzzle may have a second solution, and a mate may have a slower one.
    const bool winsToo =
        verdict.grade == Grade::Sound && chancesOf(-verdict.evidence.reply.score) >= stillWinning;
    const std::string opening =
        winsToo ? phrase("That wins too, but there is a quicker way.") : verdictOn(line, solved);
    return {winsToo ? Judgement::Kind::Harmless : Judgement::Kind::Wrong,
            qt(opening + ' ' + wordsForReply(line, solved, steps)),
            steps[1].marks,
            {line.moves().begin() + 1, line.moves().end()}};
}

} // namespace sightline
