#include "bench/window/Benchmarks.h"
#include "bench/window/Timing.h"
#include "data/players/Players.h"
#include "data/storage/PgnFile.h"
#include "play/document/DocumentManager.h"
#include "ui/features/coach/MoveQuestion.h"
#include "ui/features/coach/ReviewPanel.h"
#include "ui/shell/GamePage.h"
#include "ui/shell/Tabs.h"
#include "ui/window/MainWindow.h"

#include <QPushButton>
#include <QTest>

#include <cstdio>
#include <map>

namespace sightline {
namespace {

using Waits = std::map<std::string, std::vector<double>>;

/// Each question is the first of its kind in its tab, so it includes starting the engine.
void timeCoach(Workspace& workspace, const GameRecord& record, Waits& waits) {
    Document& document = workspace.documents.add(Content::copy(record));
    const GamePage& page = *workspace.tabs.currentGame();
    Game& game = document.match().game();
    const std::vector<NodeId> line = game.tree().mainLine();

    for (const bool first : {true, false}) {
        game.goTo(line[line.size() / 2 + (first ? 0 : 2)]);
        const std::string which = first ? "the first in a tab" : "a later one";
        workspace.actions.trigger("hint");
        const auto hasHint = [&page] {
            return std::ranges::any_of(page.area().messages().findChildren<QPushButton*>(),
                                       &QWidget::isVisible);
        };
        waits["a hint, " + which].push_back(millisecondsUntil(hasHint));
        workspace.actions.trigger("explain");
        const auto* question = page.findChild<MoveQuestion*>();
        waits["an explanation, " + which].push_back(
            millisecondsUntil([&] { return !question->isJudging(); }));
    }

    workspace.actions.trigger("review");
    const auto* panel = page.findChild<ReviewPanel*>();
    const double first = millisecondsUntil([&] { return panel->hasVerdicts() || !panel->isRunning(); });
    waits["a review's first results"].push_back(first);
    waits["a whole review"].push_back(first + millisecondsUntil([&] { return !panel->isRunning(); }));
    workspace.documents.add({});
    workspace.documents.close(document);
}

} // namespace

int benchCoaching(Settings& settings, const QStringList& arguments) {
    Progress unwatched;
    auto bytes = readFile(arguments.first(), unwatched);
    Prompts prompts;
    Players players;
    MainWindow window(settings, prompts, players);
    window.show();
    if (!bytes || !QTest::qWaitForWindowExposed(&window))
        return 2;
    const PgnFile file(std::move(*bytes), unwatched);
    Waits waits;
    for (std::size_t index = 0; index < file.games().size(); ++index)
        timeCoach(window.workspace(), file.record(index), waits);
    std::puts("| The wait for | Median, s | Longest, s |\n|---|---|---|");
    for (const auto& [name, times] : waits)
        std::printf("| %s | %.2f | %.2f |\n", name.c_str(), quantileOf(times, 0.5) / 1000,
                    quantileOf(times, 1) / 1000);
    return 0;
}

} // namespace sightline
