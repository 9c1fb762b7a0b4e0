#include "teach/study/HomeworkCourse.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "teach/chapter/ChapterExercise.h"
#include "teach/puzzles/PuzzleChapter.h"
#include "teach/puzzles/PuzzleExercise.h"

namespace sightline {
namespace {

/// The coach joins in only where the answer is a mate, since another as fast is as right. Elsewhere an engine
/// might praise what the teacher means to be wrong.
std::unique_ptr<Exercise> coachFor(const Chapter& chapter, const std::shared_ptr<MoveJudge>& judge) {
    const Puzzle puzzle = puzzleOf(chapter);
    if (!judge || promptOf(puzzle).empty())
        return nullptr;
    return std::make_unique<PuzzleExercise>(puzzle, judge);
}

/// Notes the wrong moves, for the teacher to see.
class WatchedExercise final : public ChapterExercise {
public:
    WatchedExercise(const Chapter& chapter, const QString& id, const std::shared_ptr<MoveJudge>& judge,
                    std::function<void(const WrongMove&)> noteWrong)
        : ChapterExercise(chapter, id, coachFor(chapter, judge)), noteWrong_(std::move(noteWrong)) {}

    void judge(const Line& line, Move move, Answer<Judgement> answer) override {
        const auto note = [answer, noteWrong = noteWrong_,
                           tried = WrongMove{line.position(), move}](const Judgement& verdict) {
            if (verdict.kind == Judgement::Kind::Wrong)
                noteWrong(tried);
            answer(verdict);
        };
        ChapterExercise::judge(line, move, note);
    }

private:
    std::function<void(const WrongMove&)> noteWrong_;
};

int starsOfWork(const Work& work) {
    if (work.outcome != Work::Outcome::Solved)
        return 0;
    return work.misses + work.hints == 0 ? 3 : 2;
}

} // namespace

HomeworkCourse::HomeworkCourse(std::shared_ptr<const Study> study,
                               const std::vector<std::optional<Work>>& earlier,
                               std::shared_ptr<MoveJudge> judge, Recorder recorder)
    : HomeworkCourse(std::move(study), 0, std::move(judge)) {
    assert(earlier.size() == numbers_.size());
    recorder_ = std::move(recorder);
    const auto isFinished = [&earlier](std::size_t number) {
        return earlier[number] && earlier[number]->isFinished();
    };
    if (std::ranges::all_of(numbers_, isFinished))
        return;
    for (const std::size_t number : numbers_)
        if (isFinished(number))
            earlier_.push_back(starsOfWork(*earlier[number]));
    solved_ = static_cast<int>(std::ranges::count_if(earlier_, [](int stars) { return stars > 0; }));
    std::erase_if(numbers_, isFinished);
}

HomeworkCourse::HomeworkCourse(std::shared_ptr<const Study> study, std::size_t first,
                               std::shared_ptr<MoveJudge> judge)
    : study_(std::move(study)), judge_(std::move(judge)) {
    for (std::size_t number = first; number < study_->exercises.size(); ++number)
        numbers_.push_back(number);
}

std::unique_ptr<Exercise> HomeworkCourse::next() {
    if (given_ == numbers_.size())
        return nullptr;
    const std::size_t number = numbers_[given_++];
    recorded_ = {};
    const Study::Problem& exercise = study_->exercises[number];
    const auto noteWrong = [recorder = recorder_, number](const WrongMove& wrong) {
        if (recorder)
            recorder(number, {.misses = 1, .wrongMoves = {wrong}});
    };
    const QString id = QString(recorder_ ? "homework/" : "trial/") + exercise.key.id;
    return std::make_unique<WatchedExercise>(exercise.chapter, id, judge_, noteWrong);
}

void HomeworkCourse::recordSoFar(const Score& score) {
    assert(given_ > 0);
    const Score before = std::exchange(recorded_, score);
    if (!recorder_ || (score.hints == before.hints && score.revealed == before.revealed))
        return;
    const Work::Outcome outcome = score.revealed ? Work::Outcome::Shown : Work::Outcome::Unsolved;
    recorder_(numbers_[given_ - 1], {.outcome = outcome, .hints = score.hints - before.hints});
}

void HomeworkCourse::record(const Score& score) {
    recordSoFar(score);
    if (!score.solved || score.revealed)
        return;
    ++solved_;
    if (recorder_)
        recorder_(numbers_[given_ - 1], {.outcome = Work::Outcome::Solved});
}

QStringList HomeworkCourse::summary() const {
    return {qt(phrase("Solved: %1 of %2.", std::to_string(solved_), std::to_string(length().value_or(0))))};
}

} // namespace sightline
