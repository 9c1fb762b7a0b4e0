#pragma once

#include "play/match/RatingHistory.h"
#include "teach/training/Today.h"
#include "ui/shell/Feature.h"
#include "ui/shell/TabFeature.h"

namespace sightline {

class CourseMap;
class ExercisePage;
class SummaryPage;
struct CourseResult;
struct GuessSetting;

/// The course, Today, practice and Guess the move, and the one page on which they are all played.
class TrainingActions : public Feature {
    Q_OBJECT

public:
    explicit TrainingActions(Workspace& shared);

    /// Plays a course on the exercise page, and then returns to `place`. False if it has no exercise.
    bool open(std::unique_ptr<Course> course, ActionId place, WayBack wayBack = {});

    struct PuzzleOffer {
        PuzzleSource course;
        std::function<RatingHistory()> history;
    };
    /// For Today and My progress.
    void offerPuzzles(PuzzleOffer offer) { puzzles_ = std::move(offer); }

    RatingHistory puzzleRatings() const { return puzzles_.history ? puzzles_.history() : RatingHistory(); }
    Learner& learner() { return learner_; }

private:
    void showMap();
    void showSummary(const CourseResult& result);
    void goBack();
    DayPlan planToday() const;
    void openToday();
    void openStage(const Stage& stage);
    void practise(const QString& title, const std::vector<Card>& cards);
    void practiseDue();
    void sayNothingIsDue() const;
    void guess(const GuessSetting& setting);
    void follow(const Advice& advice);
    void workOn(Motif motif);

    Learner learner_;
    MoveJudge judge_;
    PuzzleOffer puzzles_;
    /// Where the open course was chosen.
    ActionId origin_ = "learn";
    const Stage* stage_ = nullptr;
    bool stageWasFinished_ = false;
    std::optional<GameRecord> guessed_;
    CourseMap* map_ = nullptr;
    ExercisePage* exercises_ = nullptr;
    SummaryPage* summary_ = nullptr;
};

/// Offers Guess the move in a tab whose game has been played out.
class GuessActions : public TabFeature {
    Q_OBJECT

public:
    GuessActions(Workspace& shared, GamePage& tab);
};

} // namespace sightline
