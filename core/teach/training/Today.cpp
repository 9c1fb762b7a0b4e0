#include "teach/training/Today.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "teach/training/LessonCourse.h"
#include "teach/training/Practice.h"

#include <algorithm>

namespace sightline {
namespace {

// Estimates, in seconds.
constexpr int secondsADay = 600;
constexpr int secondsACard = 60;
constexpr int secondsAPuzzle = 45;
constexpr int secondsALesson = 30;

constexpr std::size_t mostCardsADay = 4;
constexpr std::size_t mostRepeatsADay = 2;
constexpr std::size_t adviceCount = 3;

template <class Item>
std::vector<Item> firstOf(std::vector<Item> items, std::size_t most) {
    items.resize(std::min(items.size(), most));
    return items;
}

std::vector<std::pair<Motif, int>> namedMotifsIn(const Deck& deck) {
    auto counts = deck.motifCounts();
    std::erase_if(counts, [](const auto& entry) { return entry.first == Motif::None; });
    return counts;
}

/// Whoever has played a reviewed game, or has come as far as checkmate, can do a puzzle.
bool knowsTheRules(const Logbook& logbook, const Deck& deck) {
    const Stage* next = logbook.nextStage();
    return !deck.cards().empty() || next == nullptr || next > stageForMotif(motifKeys[Motif::Mate]);
}

int secondsLeftIn(const Stage& stage, const Logbook& logbook) {
    return secondsALesson * (static_cast<int>(stage.lessons.size()) - logbook.solved(stage));
}

class DayCourse final : public Course {
public:
    void add(std::unique_ptr<Course> course) {
        const int length = course->length().value_or(0);
        if (length > 0)
            parts_.push_back({std::move(course), length});
    }

    QString title() const override { return qt(phrase("Today")); }
    std::optional<int> length() const override {
        int sum = 0;
        for (const Part& part : parts_)
            sum += part.length;
        return sum;
    }
    QString standing() const override {
        return at_ < parts_.size() ? parts_[at_].course->standing() : QString();
    }

    std::unique_ptr<Exercise> next() override {
        for (; at_ < parts_.size(); ++at_)
            if (auto exercise = parts_[at_].course->next())
                return exercise;
        return nullptr;
    }
    std::vector<Scene> scenes() const override { return parts_.at(at_).course->scenes(); }
    void record(const Score& score) override {
        parts_.at(at_).solved += score.solved && !score.revealed ? 1 : 0;
        parts_.at(at_).course->record(score);
    }
    void recordRepeat(const Score& score) override { parts_.at(at_).course->recordRepeat(score); }

    QStringList summary() const override {
        QStringList lines;
        for (const Part& part : parts_) {
            const QStringList own = part.course->summary();
            if (own.isEmpty())
                lines << qt(phrase("%1: %2 of %3 solved.", part.course->title().toStdString(),
                                   std::to_string(part.solved), std::to_string(part.length)));
            lines << own;
        }
        return lines;
    }

private:
    struct Part {
        std::unique_ptr<Course> course;
        int length = 0;
        int solved = 0;
    };

    std::vector<Part> parts_;
    std::size_t at_ = 0;
};

Advice adviceOnStage(const Stage& stage, const std::string& reason) {
    return {.kind = Advice::Kind::Stage,
            .title = qt(translated(stage.title)),
            .reason = qt(reason),
            .stage = &stage};
}

/// The finished stage with the most stars left to win, if any has.
const Stage* weakestStage(const Logbook& logbook) {
    const Stage* weakest = nullptr;
    int most = 0;
    for (const Stage& stage : stages()) {
        const int missing = 3 * static_cast<int>(stage.lessons.size()) - logbook.stars(stage);
        if (logbook.hasFinished(stage) && missing > most) {
            most = missing;
            weakest = &stage;
        }
    }
    return weakest;
}

} // namespace

DayPlan planDay(const Logbook& logbook, const Deck& deck, bool hasSolvedPuzzles, QDate today) {
    DayPlan plan{firstOf(deck.dueOn(today), mostCardsADay), firstOf(logbook.dueOn(today), mostRepeatsADay)};
    int seconds = secondsADay - secondsACard * static_cast<int>(plan.cards.size()) -
                  secondsALesson * static_cast<int>(plan.repeats.size());
    const bool wantsPuzzles = hasSolvedPuzzles || knowsTheRules(logbook, deck);

    const Stage* end = stages().data() + stages().size();
    for (const Stage* stage = logbook.nextStage(); stage != nullptr && stage != end; ++stage) {
        const int needed = secondsLeftIn(*stage, logbook);
        if (!plan.stages.empty() && (wantsPuzzles || needed > seconds))
            break;
        if (needed > 0)
            plan.stages.push_back(stage);
        seconds -= needed;
    }
    std::erase_if(plan.repeats, [&logbook](const Lesson* lesson) { return logbook.stars(*lesson) == 0; });

    if (wantsPuzzles) {
        plan.puzzles = std::max(2, seconds / secondsAPuzzle);
        for (const auto& entry : firstOf(namedMotifsIn(deck), adviceCount))
            plan.motifs.push_back(entry.first);
    }
    return plan;
}

std::unique_ptr<Course> courseOfDay(const DayPlan& plan, Learner& learner, MoveJudge& judge,
                                    const PuzzleSource& puzzles) {
    auto day = std::make_unique<DayCourse>();
    day->add(std::make_unique<PracticeCourse>(qt(phrase("Your mistakes")), plan.cards, learner, judge));
    day->add(std::make_unique<LessonCourse>(qt(phrase("Lessons to repeat")), plan.repeats, learner));
    if (plan.puzzles > 0)
        day->add(puzzles(plan.motifs, plan.puzzles));
    for (const Stage* stage : plan.stages)
        day->add(std::make_unique<LessonCourse>(*stage, learner));
    return day;
}

std::vector<Advice> adviceFor(const Logbook& logbook, const Deck& deck, QDate today) {
    std::vector<Advice> advice;
    if (const std::size_t due = deck.dueOn(today).size(); due > 0)
        advice.push_back({Advice::Kind::DueCards, qt(phrase("Your mistakes")),
                          qt(phrase("Positions that are due: %1.", std::to_string(due)))});
    for (const auto& [motif, count] : namedMotifsIn(deck))
        advice.push_back({Advice::Kind::Motif, qt(headingOf(motif)),
                          qt(phrase("Mistakes of this kind in your games: %1.", std::to_string(count))),
                          motif});
    if (const Stage* next = logbook.nextStage())
        advice.push_back(adviceOnStage(*next, phrase("The next stage of your course.")));
    if (const Stage* weakest = weakestStage(logbook))
        advice.push_back(adviceOnStage(*weakest, phrase("There are stars left to win here.")));
    advice.push_back({Advice::Kind::Game, qt(phrase("Play a game")),
                      qt(phrase("Review it afterwards, and its mistakes become your practice."))});
    advice.push_back(
        {Advice::Kind::Puzzles, qt(phrase("Puzzles")), qt(phrase("They are chosen to fit your rating."))});
    if (advice.size() < adviceCount)
        advice.push_back(adviceOnStage(stages().back(), phrase("Keep your tactics fresh.")));
    return firstOf(advice, adviceCount);
}

} // namespace sightline
