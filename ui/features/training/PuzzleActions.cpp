#include "ui/features/training/PuzzleActions.h"

#include "data/players/Players.h"
#include "data/text/QtText.h"
#include "teach/coach/MoveJudge.h"
#include "teach/endgames/EndgameExercise.h"
#include "teach/puzzles/PuzzleImport.h"
#include "ui/features/training/PuzzlesPage.h"
#include "ui/features/training/TrainingActions.h"
#include "ui/kit/TaskBar.h"

#include <QFileInfo>
#include <QLocale>

namespace sightline {
namespace {

QStringList refusalsOf(const PuzzleImport& done, const QString& file) {
    QStringList lines;
    for (const PgnProblem& problem : done.problems)
        lines << QStringLiteral("%1:%2: %3").arg(file, QString::number(problem.line), qt(problem.message));
    if (done.refused > done.problems.size())
        lines << QStringLiteral("…");
    return lines;
}

Message importMessageOf(const PuzzleImport& done, const QString& file) {
    const auto number = [](std::size_t count) { return QLocale().toString(static_cast<qulonglong>(count)); };
    QStringList sentences;
    sentences << (done.added == 0 ? PuzzleActions::tr("No puzzle was found in %1.").arg(file)
                                  : PuzzleActions::tr("Puzzles added: %1.").arg(number(done.added)));
    if (done.refused > 0)
        sentences << PuzzleActions::tr("Left out, for the reasons listed: %1.").arg(number(done.refused));
    if (done.cutShort)
        sentences << done.cutShort->message + u'.';
    return {sentences.join(u' '),
            done.added > 0 && sentences.size() == 1 ? Message::Tone::Good : Message::Tone::Problem};
}

} // namespace

PuzzleActions::PuzzleActions(Workspace& shared, TrainingActions& training)
    : Feature(shared), training_(training) {
    bindPlace("puzzles", [this] { workspace().pages.showPage(&page(), "puzzles"); });
    offerToTraining();
}

QString PuzzleActions::fileFilter() {
    return tr("Puzzles (*.csv *.pgn *.epd *.fen *.zst *.gz *.xz *.bz2 *.zip);;All files (*)");
}

const std::shared_ptr<PuzzleTrainer>& PuzzleActions::trainer() {
    if (trainer_)
        return trainer_;
    const Players& players = workspace().players;
    const QString shared = players.folderOf(PlayerId::First); // the data folder itself
    library_ =
        std::make_shared<PuzzleLibrary>(shared.isEmpty() ? shared : shared + QStringLiteral("/puzzles"));
    trainer_ = std::make_shared<PuzzleTrainer>(players.currentFolder(), library_, workspace().engines);
    trainer_->beginAt(beginningFor(players.current().experience).puzzleRating);
    if (workspace().settings->simple)
        trainer_->hideRating();
    return trainer_;
}

PuzzlesPage& PuzzleActions::page() {
    if (page_ != nullptr)
        return *page_;
    page_ = new PuzzlesPage(*trainer(), workspace().art, workspace().settings->simple, &workspace().pages);
    connect(page_, &PuzzlesPage::puzzlesChosen, this,
            [this](const PuzzleSelection& selection) { open(ratedPuzzles(trainer_, selection)); });
    connect(page_, &PuzzlesPage::streakChosen, this, [this] { open(puzzleStreak(trainer_)); });
    connect(page_, &PuzzlesPage::missedChosen, this, [this] { open(missedPuzzles(trainer_)); });
    connect(page_, &PuzzlesPage::endgameChosen, this, &PuzzleActions::practise);
    connect(page_, &PuzzlesPage::addingChosen, this, &PuzzleActions::addSet);
    connect(page_, &PuzzlesPage::removalChosen, this, &PuzzleActions::removeSet);
    connect(page_, &PuzzlesPage::worksheetChosen, this, [this] { workspace().actions.trigger("worksheet"); });
    return *page_;
}

void PuzzleActions::open(std::unique_ptr<Course> course) {
    if (!training_.open(std::move(course), "puzzles"))
        workspace().report(tr("There is nothing here to solve."));
}

void PuzzleActions::offerToTraining() {
    const auto course = [this](const std::vector<Motif>& motifs, int count) {
        PuzzleSelection selection{.length = count};
        for (const Motif motif : motifs)
            if (const auto theme = themeOf(motif))
                selection.themes.add(*theme);
        return ratedPuzzles(trainer(), selection);
    };
    const auto history = [this] {
        const std::map<QDate, int>& days = trainer()->progress().history;
        return RatingHistory(days.begin(), days.end());
    };
    training_.offerPuzzles({.course = course, .history = history});
}

void PuzzleActions::practise(const Endgame& endgame) {
    if (!endgame.start(trainer_->random()))
        return workspace().report(tr("This ending needs the Gaviota tables. Install the package gaviotatb."));
    const auto keepStars = [owner = trainer_, id = qt(endgame.id)](int stars) {
        owner->change([id, stars](PuzzleProgress& progress) {
            int& best = progress.endgameStars[id];
            best = std::max(best, stars);
        });
    };
    open(endgameCourse(endgame, {trainer_, &trainer_->judge()}, keepStars));
}

void PuzzleActions::addSet() {
    const QString source = workspace().fileToOpen(fileFilter());
    if (source.isEmpty())
        return;
    const QString name = PuzzleLibrary::nameFor(source);
    if (library_->added().contains(name) &&
        !workspace().ask(tr("There is a set called \"%1\" already.").arg(name), {tr("Replace It")}))
        return;
    const QString file = QFileInfo(source).fileName();
    workspace().tasks.run(
        this, tr("Adding the puzzles of %1").arg(file),
        [source, target = library_->pathOf(name)](Progress& progress) {
            return importPuzzles(source, target, progress);
        },
        [this, file](const Expected<PuzzleImport, FileError>& done) {
            if (!done && done.error().kind == FileError::Kind::Cancelled)
                return;
            if (!done)
                return workspace().report(
                    tr("Cannot add the puzzles of %1: %2.").arg(file, done.error().message));
            library_->rescan();
            page_->showLibrary();
            page_->showRefusals(refusalsOf(*done, file));
            workspace().say(importMessageOf(*done, file));
        });
}

void PuzzleActions::removeSet(const QString& name) {
    if (!workspace().ask(
            tr("Remove the set \"%1\" for all players? The file that it came from stays.").arg(name),
            {tr("Remove")}))
        return;
    workspace().tasks.run(
        this, tr("Removing %1").arg(name),
        [path = library_->pathOf(name)](Progress&) { return removeFile(path); },
        [this, name](const std::optional<FileError>& error) {
            if (error)
                workspace().report(tr("Cannot remove %1: %2.").arg(name, error->message));
            library_->rescan();
            page_->showLibrary();
            page_->showRefusals({});
        });
}

} // namespace sightline
