#include "teach/puzzles/PuzzleExercise.h"

#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/tactics/MateSearch.h"
#include "chess/tactics/Patterns.h"
#include "data/text/QtText.h"
#include "teach/coach/Ideas.h"
#include "teach/coach/MoveJudge.h"
#include "teach/puzzles/Classifier.h"
#include "teach/puzzles/WrongMove.h"

#include <algorithm>

namespace sightline {
namespace {

Task taskFor(const Puzzle& puzzle) {
    const Color solver = puzzle.start().sideToMove();
    Task task{.id = QStringLiteral("puzzle/") + qt(puzzle.id),
              .title = qt(solver == Color::White ? phrase("White to move") : phrase("Black to move")),
              .words = qt(phrase("Find the best move.")),
              .start = {puzzle.before},
              .side = solver};
    if (!puzzle.leadIn.isNull())
        task.opening = {puzzle.leadIn};
    return task;
}

/// Names what has been found, and draws it on the board where it struck.
Judgement praiseFor(const Puzzle& puzzle) {
    const MoveLine line(puzzle.start(), puzzle.wholeLine());
    const auto theme = mainThemeOf(puzzle);
    Judgement praise{Judgement::Kind::Solved, qt(theme ? phrase("%1!", titleOf(*theme)) : phrase("Solved!"))};
    // The board itself shows why it is mate.
    if (line.endsInMate())
        return praise;

    auto explanation = explainWin(line.position(0), line.moves(), puzzle.lastCapture());
    if (!explanation)
        explanation = purposeOf(line.position(0), line.move(0), puzzle.lastCapture());
    praise.text += u' ' + qt(explanation->text);
    praise.marks = explanation->marks;
    praise.shownAt = puzzle.leadIn.isNull() ? 1 : 2;
    return praise;
}

/// The rest of a mate that begins with this move and is no longer than the solution's, if the board shows
/// one.
std::optional<std::vector<Move>> equallyFastMate(const MoveLine& solution, Move move) {
    constexpr int budget = 60'000;
    if (!solution.endsInMate())
        return std::nullopt;
    const int moves = (solution.size() + 1) / 2;
    return MateSearch(budget).mateBy(solution.position(0), move, {moves, std::min(moves, 2)});
}

/// The same by an engine, which sees the longer ones.
std::optional<std::vector<Move>> equallyFastMate(const MoveLine& solution, const MoveReview& verdict) {
    const Opinion played = lineOf(verdict.move, verdict.evidence.reply);
    const bool isAsFast = solution.endsInMate() && played.score.isMate() && played.score.value > 0 &&
                          2 * played.score.value - 1 <= solution.size() &&
                          std::ssize(played.line) == 2 * played.score.value - 1;
    if (!isAsFast || !MoveLine(verdict.before, played.line).endsInMate())
        return std::nullopt;
    return played.line;
}

} // namespace

PuzzleExercise::PuzzleExercise(Puzzle puzzle, std::shared_ptr<MoveJudge> judge)
    : Exercise(taskFor(puzzle)), puzzle_(std::move(puzzle)), judge_(std::move(judge)) {}

QString PuzzleExercise::words(const Line& line, const Score& soFar) const {
    if (!soFar.solved)
        return line.size() <= task().opening.size() ? task().words : qt(phrase("Find the next move."));
    std::string about = phrase("This puzzle is rated %1.", std::to_string(puzzle_.rating));
    if (!puzzle_.source.empty())
        about += ' ' + phrase("From: %1", puzzle_.source);
    return qt(about);
}

std::vector<Move> PuzzleExercise::restAt(const Line& line) const {
    if (const auto detour = detours_.find(line.position().key()); detour != detours_.end())
        return detour->second;
    return {puzzle_.solution.begin() + static_cast<std::ptrdiff_t>(stepOf(line)), puzzle_.solution.end()};
}

/// A puzzle that has detours ends in mate, and so has no sequel.
std::vector<Move> PuzzleExercise::withSequel(std::vector<Move> rest) const {
    rest.insert(rest.end(), puzzle_.sequel.begin(), puzzle_.sequel.end());
    return rest;
}

void PuzzleExercise::judge(const Line& line, Move move, Answer<Judgement> answer) {
    const MoveLine rest(line.position(), restAt(line));
    const bool isAlternative = stepOf(line) == 0 && std::ranges::count(puzzle_.alternatives, move) > 0;
    if (move == rest.move(0))
        return answer(accept(line, rest.moves()));
    if (const auto mate = equallyFastMate(rest, move))
        return answer(accept(line, *mate));
    if (isAlternative || isCheckmate(line.position().after(move)))
        return answer(accept(line, {move}));

    judge_->judgeNext(line.tree(), move, &asker_,
                      [this, line, rest, answer](const MoveJudge::Verdict& verdict) {
                          // The solution is known without an engine; only the reason is missing.
                          if (!verdict)
                              return answer({Judgement::Kind::Wrong, qt(phrase("That is not the move."))});
                          if (const auto mate = equallyFastMate(rest, *verdict))
                              return answer(accept(line, *mate));
                          answer(answerToWrongMove(*verdict, withSequel(rest.moves())));
                      });
}

Judgement PuzzleExercise::accept(const Line& line, const std::vector<Move>& rest) {
    Puzzle asPlayed = puzzle_;
    asPlayed.solution.clear();
    for (std::size_t index = task().opening.size(); index < line.size(); ++index)
        asPlayed.solution.push_back(line.move(index));
    asPlayed.solution.insert(asPlayed.solution.end(), rest.begin(), rest.end());
    const bool isDetour = asPlayed.solution != puzzle_.solution;
    if (rest.size() > 1) {
        if (isDetour)
            detours_[line.position().after(rest[0]).after(rest[1]).key()] = {rest.begin() + 2, rest.end()};
        return {Judgement::Kind::Right, qt(phrase("Right! Keep going.")), {}, {rest[1]}};
    }
    if (isDetour) {
        asPlayed.sequel.clear();
        asPlayed.themes = {};
    }
    return praiseFor(asPlayed);
}

void PuzzleExercise::guide(const Line& line, Answer<Guidance> answer) {
    const std::vector<Move> rest = withSequel(restAt(line));
    std::optional<Square> lastCapture;
    if (line.size() > 0)
        lastCapture = captureSquareOf(line.at(line.size() - 1).position(), line.lastMove());
    Guidance guidance{.answer = rest.front()};
    for (const Hint& hint : hintsFor(line.position(), rest, lastCapture))
        guidance.hints.push_back({qt(hint.text), hint.marks});
    answer(guidance);
}

int PuzzleExercise::stars(const Line& line, const Score& score) const {
    return score.revealed ? 0 : Exercise::stars(line, score);
}

} // namespace sightline
