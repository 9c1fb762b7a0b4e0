#include "teach/puzzles/PuzzleCourses.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "teach/chapter/ChapterExercise.h"
#include "teach/puzzles/PuzzleChapter.h"
#include "teach/puzzles/PuzzleExercise.h"

#include <cassert>
#include <set>

namespace sightline {
namespace {

/// A set this small is a book or a teacher's sheet, whose order means something. A larger is a database.
constexpr std::size_t mostPuzzlesInOrder = 2000;

std::string signedNumber(int number) {
    return (number < 0 ? "−" : "+") + std::to_string(std::abs(number));
}

/// Sets the puzzles that a subclass chooses, and records how they went.
class PuzzleCourse : public Course {
public:
    explicit PuzzleCourse(std::shared_ptr<PuzzleTrainer> trainer)
        : trainer_(std::move(trainer)), firstRating_(rating()), showedRating_(trainer_->showsRating()) {}

    std::unique_ptr<Exercise> next() final {
        current_ = choose();
        if (!current_)
            return nullptr;
        given_.insert(current_->key());
        trainer_->variety().note(*current_);
        lastChange_ = 0;
        auto exercise = std::make_unique<PuzzleExercise>(
            *current_, std::shared_ptr<MoveJudge>(trainer_, &trainer_->judge()));
        const auto annotated = authorsRecordOf(*current_);
        if (!annotated)
            return exercise;
        const QString id = exercise->task().id;
        return std::make_unique<ChapterExercise>(Chapter(*annotated), id, std::move(exercise));
    }

    void record(const Score& score) override {
        assert(current_);
        const int before = rating();
        trainer_->change([puzzle = *current_, solved = score.isClean(), today = QDate::currentDate()](
                             PuzzleProgress& progress) { progress.record(puzzle, solved, today); });
        lastChange_ = rating() - before;
        ++tally_.tried;
        tally_.solved += score.isClean() ? 1 : 0;
    }

    QString standing() const override {
        if (!trainer_->showsRating())
            return {};
        const std::string now = phrase("Your puzzle rating: %1", std::to_string(rating()));
        return qt(lastChange_ == 0 ? now : now + " (" + signedNumber(lastChange_) + ')');
    }

    QStringList summary() const override {
        if (tally_.tried == 0)
            return {};
        QStringList sentences{qt(phrase("Puzzles solved at the first try: %1 of %2.",
                                        std::to_string(tally_.solved), std::to_string(tally_.tried)))};
        if (showedRating_ && rating() != firstRating_)
            sentences << qt(phrase("Your puzzle rating went from %1 to %2.", std::to_string(firstRating_),
                                   std::to_string(rating())));
        return sentences;
    }

protected:
    virtual std::optional<Puzzle> choose() = 0;

    PuzzleTrainer& trainer() const { return *trainer_; }
    int rating() const { return trainer_->progress().rating.rounded(); }
    PuzzleProgress::Tally tally() const { return tally_; }
    int givenCount() const { return static_cast<int>(given_.size()); }

    /// One that the player has never tried, or else one that this course has not given.
    std::optional<Puzzle> puzzleNear(int wanted, const PuzzleSelection& selection) const {
        constexpr int farthestForFreshness = 400;
        const bool inOrder =
            !selection.set.isEmpty() && trainer_->library().count({}, selection.set) <= mostPuzzlesInOrder;
        const auto pick = [&](bool freshOnly) {
            const auto isSpent = [&](PuzzleKey key) {
                return given_.contains(key) || (freshOnly && trainer_->progress().tried.contains(key));
            };
            const PuzzleQuery query{wanted, selection.themes, isSpent, {}, inOrder};
            return inOrder ? trainer_->library().pick(query, selection.set, trainer_->random())
                           : variedPuzzle(query, selection.set);
        };
        auto fresh = pick(true);
        // A set that someone has added is meant to be worked through, however hard.
        if (fresh && (!selection.set.isEmpty() || std::abs(fresh->rating - wanted) <= farthestForFreshness))
            return fresh;
        return pick(false);
    }

private:
    /// One that is not more of the same, if the first few that fit the query include one.
    std::optional<Puzzle> variedPuzzle(const PuzzleQuery& query, const QString& set) const {
        constexpr std::size_t mostPassedOver = 24;
        const Variety& variety = trainer_->variety();
        std::set<PuzzleKey> passedOver;
        PuzzleQuery varied = query;
        varied.avoided = variety.tiredThemes(query.themes);
        varied.isSpent = [&](PuzzleKey key) { return passedOver.contains(key) || query.isSpent(key); };
        for (std::size_t tries = 0; tries < mostPassedOver; ++tries) {
            auto puzzle = trainer_->library().pick(varied, set, trainer_->random());
            if (!puzzle)
                break;
            if (!variety.repeats(*puzzle))
                return puzzle;
            passedOver.insert(puzzle->key());
        }
        return trainer_->library().pick(query, set, trainer_->random());
    }

    std::shared_ptr<PuzzleTrainer> trainer_;
    int firstRating_;
    bool showedRating_;
    int lastChange_ = 0;
    PuzzleProgress::Tally tally_;
    std::optional<Puzzle> current_;
    std::set<PuzzleKey> given_;
};

class RatedPuzzles : public PuzzleCourse {
public:
    RatedPuzzles(std::shared_ptr<PuzzleTrainer> owner, PuzzleSelection selection)
        : PuzzleCourse(std::move(owner)), selection_(std::move(selection)) {}

    QString title() const override {
        if (const std::vector<Theme> themes = selection_.themes.list(); themes.size() == 1)
            return qt(titleOf(themes.front()));
        return selection_.set.isEmpty() ? qt(phrase("Puzzles")) : selection_.set;
    }
    std::optional<int> length() const override { return selection_.length; }

private:
    std::optional<Puzzle> choose() override {
        // So that about two in three are solved.
        constexpr int easierBy = 100;
        if (selection_.length && givenCount() >= *selection_.length)
            return std::nullopt;
        return puzzleNear(rating() - easierBy, selection_);
    }

    PuzzleSelection selection_;
};

class PuzzleStreak : public PuzzleCourse {
public:
    using PuzzleCourse::PuzzleCourse;

    QString title() const override { return qt(phrase("Streak")); }
    bool isStrict() const override { return true; }

    void record(const Score& score) override {
        PuzzleCourse::record(score);
        trainer().change([run = tally().solved](PuzzleProgress& progress) {
            progress.bestStreak = std::max(progress.bestStreak, run);
        });
    }

    QString standing() const override {
        return qt(phrase("In a row: %1. Your best: %2.", std::to_string(tally().solved),
                         std::to_string(trainer().progress().bestStreak)));
    }

    QStringList summary() const override {
        QStringList sentences{standing()};
        if (tally().solved > bestBefore_)
            sentences << qt(phrase("That is a new record!"));
        return sentences;
    }

private:
    std::optional<Puzzle> choose() override {
        constexpr int first = 450;
        constexpr int step = 45;
        // Skipping a puzzle ends it too.
        if (tally().solved < givenCount())
            return std::nullopt;
        return puzzleNear(first + step * tally().solved, {});
    }

    int bestBefore_ = trainer().progress().bestStreak;
};

class MissedPuzzles : public PuzzleCourse {
public:
    using PuzzleCourse::PuzzleCourse;

    QString title() const override { return qt(phrase("Missed puzzles")); }
    std::optional<int> length() const override { return static_cast<int>(puzzles_.size()); }
    QString standing() const override { return {}; }

private:
    std::optional<Puzzle> choose() override {
        if (next_ == puzzles_.size())
            return std::nullopt;
        return puzzles_[next_++];
    }

    std::vector<Puzzle> puzzles_ = trainer().progress().missed;
    std::size_t next_ = 0;
};

} // namespace

std::unique_ptr<Course> ratedPuzzles(std::shared_ptr<PuzzleTrainer> trainer,
                                     const PuzzleSelection& selection) {
    return std::make_unique<RatedPuzzles>(std::move(trainer), selection);
}

std::unique_ptr<Course> puzzleStreak(std::shared_ptr<PuzzleTrainer> trainer) {
    return std::make_unique<PuzzleStreak>(std::move(trainer));
}

std::unique_ptr<Course> missedPuzzles(std::shared_ptr<PuzzleTrainer> trainer) {
    return std::make_unique<MissedPuzzles>(std::move(trainer));
}

} // namespace sightline
