#include "teach/puzzles/PuzzleExercise.h"

#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/tactics/Patterns.h"
#include "data/text/QtText.h"
#include "teach/coach/Ideas.h"
#include "teach/coach/MoveJudge.h"
#include "teach/puzzles/Classifier.h"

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

Judgement refutationIn(const MoveReview& review, bool solutionMates) {
    constexpr Chances stillWinning = 85;
    constexpr std::size_t longestRefutation = 3;
    // An added puzzle may have a second solution, and a mate may have a slower one.
    const Chances chances =
        review.mover() == Color::White ? review.chancesForWhite : 100 - review.chancesForWhite;
    if (review.grade == Grade::Sound && chances >= stillWinning)
        return {Judgement::Kind::Harmless,
                qt(phrase("That wins too, but there is a quicker way. Try again."))};

    Explanation why = review.withoutAnswer();
    if (solutionMates)
        why.text =
            phrase("There is a checkmate to find.") + (review.explanation.missed ? "" : ' ' + why.text);
    else if (!review.explanation.missed)
        why.text = phrase("There is a stronger move to find.") + ' ' + why.text;
    std::vector<Move> replies = why.replies();
    replies.resize(std::min(replies.size(), longestRefutation));
    return {Judgement::Kind::Wrong, qt(why.text), why.marks, replies};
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

void PuzzleExercise::judge(const Line& line, Move move, Answer<Judgement> answer) {
    const std::size_t step = stepOf(line);
    const std::vector<Move>& solution = puzzle_.solution;
    const bool isAlternative = step == 0 && std::ranges::count(puzzle_.alternatives, move) > 0;
    const bool endsSolution = move == solution.at(step) && step + 1 == solution.size();
    if (endsSolution)
        return answer(praiseFor(puzzle_));
    if (isAlternative || isCheckmate(line.position().after(move))) {
        Puzzle asPlayed = puzzle_;
        asPlayed.solution.resize(step);
        asPlayed.solution.push_back(move);
        asPlayed.sequel.clear();
        asPlayed.themes = {};
        return answer(praiseFor(asPlayed));
    }
    if (move == solution[step])
        return answer({Judgement::Kind::Right, qt(phrase("Right! Keep going.")), {}, {solution[step + 1]}});
    refute(line, move, answer);
}

void PuzzleExercise::refute(const Line& line, Move move, const Answer<Judgement>& answer) {
    const bool mates = MoveLine(puzzle_.start(), puzzle_.solution).endsInMate();
    judge_->judgeNext(line.tree(), move, &asker_, [answer, mates](const MoveJudge::Verdict& verdict) {
        // The solution is known without an engine; only the reason is missing.
        answer(verdict ? refutationIn(*verdict, mates)
                       : Judgement{Judgement::Kind::Wrong, qt(phrase("That is not the move."))});
    });
}

void PuzzleExercise::guide(const Line& line, Answer<Guidance> answer) {
    std::vector<Move> rest = puzzle_.wholeLine();
    rest.erase(rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(stepOf(line)));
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
