#include "ui/features/training/WorksheetActions.h"

#include "data/collection/PgnText.h"
#include "data/text/QtText.h"
#include "teach/puzzles/PuzzleTrainer.h"
#include "teach/study/NewChapters.h"
#include "teach/training/Learner.h"
#include "ui/features/training/PuzzleActions.h"
#include "ui/kit/TaskBar.h"
#include "ui/shell/GamePage.h"
#include "ui/shell/PreviewDialog.h"
#include "ui/shell/Requests.h"
#include "ui/shell/Tabs.h"

#include <QDir>

#include <algorithm>

namespace sightline {

WorksheetActions::WorksheetActions(Workspace& shared, PuzzleActions& puzzles, Learner& learner)
    : Feature(shared), puzzles_(puzzles), learner_(learner) {
    bind("worksheet", {[this] {
             learner_.load([alive = QPointer(this)] {
                 // Not from inside the queue's answer, since the dialog has an event loop.
                 if (alive)
                     QMetaObject::invokeMethod(alive, &WorksheetActions::ask, Qt::QueuedConnection);
             });
         }});
    shared.actions.serve<PrintMistakes>([this](const PrintMistakes& request) {
        std::vector<WorksheetTask> tasks;
        for (const Card& card : request.cards)
            tasks.push_back(WorksheetTask::ofMistake(card.position, card.played, card.better));
        deliver({.title = request.title}, tasks);
    });
}

void WorksheetActions::ask() {
    using enum WorksheetOrder::Source;
    const PuzzleTrainer& trainer = *puzzles_.trainer();
    std::vector<WorksheetOrder::Source> empty;
    if (trainer.progress().missed.empty())
        empty.push_back(Missed);
    if (learner_.deck().inUse().empty())
        empty.push_back(Mistakes);
    if (!taskOnBoard())
        empty.push_back(Board);
    WorksheetDialog dialog(trainer.library(), trainer.progress().rating.rounded(), empty,
                           &workspace().window);
    if (!workspace().prompts.run(dialog))
        return;
    const WorksheetOrder order = dialog.order();
    if (order.source == File)
        readFileFor(order);
    else
        deliver(order, tasksFor(order));
}

/// The rest of the line that is shown is the answer.
std::optional<WorksheetTask> WorksheetActions::taskOnBoard() const {
    GamePage* page = workspace().tabs.currentGame();
    if (page == nullptr || page->isCovered())
        return std::nullopt;
    const Game& game = page->match().game();
    return WorksheetTask::of(Chapter(exerciseFrom(game.record(), game.cursor(), game.endOfCurrentLine())));
}

std::vector<WorksheetTask> WorksheetActions::tasksFor(const WorksheetOrder& order) {
    using enum WorksheetOrder::Source;
    PuzzleTrainer& trainer = *puzzles_.trainer();
    const int most = order.pages * static_cast<int>(tasksPerPage);
    std::vector<WorksheetTask> tasks;
    if (order.source == Mistakes) {
        for (const Card& card : learner_.deck().inUse())
            tasks.push_back(WorksheetTask::ofMistake(card.position, card.played, card.better));
    } else if (order.source == Board) {
        if (const auto task = taskOnBoard())
            tasks.push_back(*task);
    } else {
        const std::vector<Puzzle> puzzles =
            order.source == Missed
                ? trainer.progress().missed
                : trainer.library().pickSeveral({order.rating, order.themes}, {}, most, trainer.random());
        for (const Puzzle& puzzle : puzzles)
            tasks.push_back(WorksheetTask::of(puzzle));
    }
    // Of too many mistakes, the latest.
    if (order.source != Board && std::ssize(tasks) > most)
        tasks.erase(tasks.begin(), tasks.end() - most);
    return tasks;
}

void WorksheetActions::readFileFor(const WorksheetOrder& order) {
    const QString path = workspace().fileToOpen(PuzzleActions::fileFilter());
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    workspace().tasks.run(
        this, tr("Reading %1").arg(name),
        [path](Progress&) -> Expected<WorksheetInFile, FileError> {
            const auto file =
                PgnText::open(path, QDir::tempPath(), {.suffixes = {".csv", ".pgn", ".epd", ".fen"}});
            if (!file)
                return file.error();
            return readWorksheet(**file);
        },
        [this, order, name](const Expected<WorksheetInFile, FileError>& read) {
            if (!read)
                return workspace().report(tr("Cannot read %1: %2.").arg(name, read.error().message));
            const auto error = std::ranges::find_if(read->problems, [](const PgnProblem& each) {
                return each.severity == PgnProblem::Severity::Error || each.skipsChapter;
            });
            QString problem;
            if (error != read->problems.end())
                problem = tr("%1, line %2: %3.").arg(name, QString::number(error->line), qt(error->message));
            if (read->worksheet.tasks.empty())
                workspace().report(problem);
            else
                deliver(order, read->worksheet.tasks,
                        problem.isEmpty() ? problem : tr("Some tasks are left out. %1").arg(problem));
        });
}

void WorksheetActions::deliver(const WorksheetOrder& order, std::vector<WorksheetTask> tasks,
                               const QString& remark) {
    if (tasks.empty())
        return workspace().report(tr("There is nothing to put on the worksheet."));
    offerWorksheet(workspace(), {order.title.toStdString(), std::move(tasks)}, remark);
}

} // namespace sightline
