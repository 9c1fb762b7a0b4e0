#include "ui/features/training/TrainingActions.h"

#include "chess/notation/Phrase.h"
#include "data/players/Deeds.h"
#include "data/players/Players.h"
#include "data/text/QtText.h"
#include "teach/training/Guess.h"
#include "teach/training/LessonCourse.h"
#include "teach/training/Practice.h"
#include "teach/training/Treasures.h"
#include "ui/features/training/CourseMap.h"
#include "ui/features/training/ExercisePage.h"
#include "ui/features/training/SummaryPage.h"
#include "ui/shell/Requests.h"

#include <QLocale>
#include <QRandomGenerator>
#include <QTimer>

namespace sightline {

namespace {

constexpr int puzzlesOfASitting = 8;

struct OpenStage {
    const Stage* stage;
};

} // namespace

TrainingActions::TrainingActions(Workspace& shared)
    : Feature(shared), learner_(shared.players.currentFolder()), judge_(shared.engines) {
    bindPlace("learn", [this] { learner_.load([this] { showMap(); }); });
    bind("today", {[this] { learner_.load([this] { openToday(); }); }});
    bind("practise", {[this] { learner_.load([this] { practiseDue(); }); }});

    Actions& actions = shared.actions;
    actions.serve<PractiseCards>([this](const PractiseCards& sitting) {
        if (!open(std::make_unique<PracticeCourse>(sitting.title, sitting.cards, learner_, judge_),
                  sitting.origin, byRequesting(sitting)))
            workspace().say({tr("There is no mistake to try again.")});
    });
    actions.serve<CollectCards>([this](const CollectCards& request) {
        learner_.collect({workspace().players.currentFolder(), request.cards});
    });
    actions.serve<GoOnWithCourse>([this](const GoOnWithCourse& /*request*/) {
        const Stage* next = learner_.logbook().nextStage();
        next != nullptr ? openStage(*next) : showMap();
    });
    actions.serve<Advice>([this](const Advice& advice) { follow(advice); });
    actions.serve<GuessSetting>([this](const GuessSetting& setting) { guess(setting); });
    actions.serve<OpenStage>([this](const OpenStage& request) { openStage(*request.stage); });

    // The rail shows how many mistakes are due. Start-up does not wait for that.
    QTimer::singleShot(std::chrono::milliseconds(500), this, [this] {
        learner_.watchDeck(this, [this] {
            workspace().actions["learn"]->setData(
                static_cast<int>(learner_.deck().dueOn(QDate::currentDate()).size()));
        });
    });
}

bool TrainingActions::open(std::unique_ptr<Course> course, ActionId place, WayBack wayBack) {
    if (exercises_ == nullptr) {
        exercises_ = new ExercisePage(workspace());
        exercises_->hide();
        connect(exercises_, &ExercisePage::completed, this, &TrainingActions::showSummary);
        connect(exercises_, &ExercisePage::exerciseEnded, this, [this](const QString& id, bool solved) {
            if (!id.startsWith("trial/")) // a teacher who tries out a study has done no homework
                workspace().actions.request(Deed::ofExercise(id, solved));
            if (guessed_)
                workspace().actions.request(NoteGuessedGame{*guessed_});
        });
        connect(exercises_, &ExercisePage::abandoned, this, &TrainingActions::goBack);
    }
    if (!exercises_->open(std::move(course), std::move(wayBack)))
        return false;
    origin_ = place;
    stage_ = nullptr;
    guessed_.reset();
    workspace().pages.showPage(exercises_, place);
    return true;
}

void TrainingActions::goBack() {
    exercises_->leave();
    if (origin_ == ActionId("learn"))
        showMap();
    else
        workspace().actions.trigger(origin_);
}

void TrainingActions::showSummary(const CourseResult& result) {
    if (result.asked == 1 && result.lines.isEmpty()) // its own page has said it all
        return goBack();
    if (summary_ == nullptr) {
        summary_ = new SummaryPage(&workspace().pages);
        connect(summary_, &SummaryPage::backRequested, this, &TrainingActions::goBack);
        connect(summary_, &SummaryPage::goOnRequested, this, [this] {
            if (const Stage* next = learner_.logbook().nextStage())
                openStage(*next);
        });
    }
    const Stage* next = stage_ != nullptr ? learner_.logbook().nextStage() : nullptr;
    QString goOn;
    if (next != nullptr)
        goOn = next == stage_ ? tr("Do the ones that are left")
                              : tr("Next: %1").arg(qt(translated(next->title)));
    const bool earns = stage_ != nullptr && !stageWasFinished_ && learner_.logbook().hasFinished(*stage_);
    CourseResult told = result;
    // The first chapter alone is too little for a game.
    if (earns && workspace().settings->simple && next != nullptr && next->chapter != stage_->chapter &&
        stage_->chapter != stages().front().chapter)
        told.lines << tr("You are ready for a game! To play, click the little pawn at the top left.");
    summary_->showResult(told, goOn, earns ? std::optional(treasureFor(*stage_)) : std::nullopt);
    workspace().pages.showPage(summary_, origin_);
}

void TrainingActions::showMap() {
    if (map_ == nullptr) {
        map_ = new CourseMap(workspace().art, workspace().settings->simple, &workspace().pages);
        connect(map_, &CourseMap::stageChosen, this, [this](const Stage* stage) { openStage(*stage); });
        connect(map_, &CourseMap::todayRequested, this, &TrainingActions::openToday);
        connect(map_, &CourseMap::mistakesRequested, this, &TrainingActions::practiseDue);
        connect(map_, &CourseMap::progressRequested, this,
                [this] { workspace().actions.trigger("progress"); });
        connect(map_, &CourseMap::gameChosen, this, [this](const MiniGame& game, MiniOpponent opponent) {
            open(miniGameCourse(game, opponent, QRandomGenerator::global()->generate()), "learn");
        });
    }
    map_->showProgress(learner_.logbook(), planToday());
    workspace().pages.showPage(map_, "learn");
}

DayPlan TrainingActions::planToday() const {
    const bool hasSolvedPuzzles = !puzzleRatings().empty();
    DayPlan plan = planDay(learner_.logbook(), learner_.deck(), hasSolvedPuzzles, QDate::currentDate());
    if (!puzzles_.course)
        plan.puzzles = 0;
    return plan;
}

void TrainingActions::openToday() {
    if (!open(courseOfDay(planToday(), learner_, judge_, puzzles_.course), "learn", byTriggering("today")))
        sayNothingIsDue();
}

void TrainingActions::openStage(const Stage& stage) {
    stageWasFinished_ = learner_.logbook().hasFinished(stage);
    if (open(std::make_unique<LessonCourse>(stage, learner_), "learn", byRequesting(OpenStage{&stage})))
        stage_ = &stage;
}

void TrainingActions::practise(const QString& title, const std::vector<Card>& cards) {
    if (cards.empty())
        return sayNothingIsDue();
    open(std::make_unique<PracticeCourse>(title, cards, learner_, judge_), "learn", byTriggering("practise"));
}

void TrainingActions::sayNothingIsDue() const {
    const std::vector<Card> cards = learner_.deck().inUse();
    if (cards.empty())
        return workspace().say(
            {tr("Nothing is due. The mistakes in the games that you review come back here.")});
    const QDate next = cards.front().spacing.due;
    workspace().say(
        {tr("Nothing is due today. Your next mistake comes back on %1.").arg(QLocale().toString(next))});
}

void TrainingActions::practiseDue() {
    practise(tr("Your mistakes"), learner_.deck().dueOn(QDate::currentDate()));
}

void TrainingActions::guess(const GuessSetting& setting) {
    if (open(guessCourse(setting, judge_), workspace().pages.place(), byRequesting(setting)))
        guessed_ = setting.record;
    else
        workspace().say({tr("There is no move left to guess from here.")});
}

void TrainingActions::follow(const Advice& advice) {
    switch (advice.kind) {
    case Advice::Kind::DueCards: return practiseDue();
    case Advice::Kind::Stage: return openStage(*advice.stage);
    case Advice::Kind::Game: return workspace().actions.trigger("new");
    case Advice::Kind::Motif:
    case Advice::Kind::Puzzles: return workOn(advice.motif);
    }
}

/// First the stage that teaches it, then puzzles. What no stage teaches is practised on the player's own
/// mistakes.
void TrainingActions::workOn(Motif motif) {
    const Stage* stage = stageForMotif(motifKeys[motif]);
    if (stage != nullptr && !learner_.logbook().hasFinished(*stage))
        return openStage(*stage);
    const bool wantsPuzzles = stage != nullptr || motif == Motif::None;
    if (wantsPuzzles && puzzles_.course && open(puzzles_.course({motif}, puzzlesOfASitting), "learn"))
        return;
    std::vector<Card> cards = learner_.deck().inUse();
    std::erase_if(cards, [motif](const Card& card) { return card.motif != motif; });
    practise(qt(headingOf(motif)), cards);
}

GuessActions::GuessActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    const auto isPlayedOut = [this] {
        return match().state().recorded != Result::Unknown && game().tree().next(NodeId::Root);
    };
    // From the cursor, so that the opening can be skipped; from the start if the cursor is at the end.
    const auto start = [this] {
        const bool usable = game().redoNode() && !game().tree().variationStart(game().cursor());
        const GuessSetting setting{game().record(), usable ? game().cursor() : NodeId::Root, area().bottom()};
        workspace().actions.request(setting);
    };
    bind("guess", {start, isPlayedOut});
    addButton("guess", Qt::ToolButtonTextBesideIcon, isPlayedOut);
}

} // namespace sightline
