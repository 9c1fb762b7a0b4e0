#include "bench/window/Benchmarks.h"
#include "bench/window/ShownWindow.h"
#include "bench/window/Timing.h"
#include "chess/rules/MoveGen.h"
#include "data/storage/PgnFile.h"
#include "play/document/DocumentManager.h"
#include "ui/features/coach/MoveQuestion.h"
#include "ui/features/coach/ReviewPanel.h"
#include "ui/shell/GamePage.h"
#include "ui/shell/Tabs.h"

#include <QPushButton>
#include <QTest>

#include <cstdio>
#include <map>

#include <sys/resource.h>

namespace sightline {
namespace {

using Waits = std::map<std::string, std::vector<double>>;

/// The two moves that lose most, since a mistake takes longest to explain. An engine of its own finds them.
std::vector<MoveReview> worstMoves(EngineCatalog& engines, const GameTree& tree) {
    Reviewer reviewer(engines.analyst()->runnable());
    reviewer.start(reviewOfGame(tree), Reviewer::Depth::Quick);
    millisecondsUntil([&] { return !reviewer.isRunning(); });
    std::vector<MoveReview> worst = reviewer.verdicts();
    std::ranges::sort(worst, std::greater(), &MoveReview::loss);
    worst.resize(std::min<std::size_t>(worst.size(), 2));
    return worst;
}

void timeWhatIf(const GamePage& page, Waits& waits) {
    const auto buttons = page.findChild<MoveQuestion*>()->findChildren<QPushButton*>();
    (*std::ranges::find(buttons, QStringLiteral("What if?"), &QPushButton::text))->click();
    Argument& argument = *page.findChild<ImaginedBoard*>()->argument();
    const MoveList moves = legalMoves(argument.position());
    for (std::size_t index = 0; index < std::min<std::size_t>(moves.size(), 4); ++index) {
        argument.object(moves[index]);
        waits["a What if?"].push_back(millisecondsUntil([&] { return !argument.isThinking(); }));
        argument.invite();
    }
}

/// The window is new, so the first question is the first that its engine gets. It comes after a look at the
/// board.
void timeCoach(Workspace& workspace, const GameRecord& record, Waits& waits) {
    constexpr int lookMilliseconds = 2000;
    const std::vector<MoveReview> worst = worstMoves(workspace.engines, record.tree);
    Document& document = workspace.documents.add(Content::copy(record));
    const GamePage& page = *workspace.tabs.currentGame();
    Game& game = document.match().game();
    const std::vector<NodeId> line = game.tree().mainLine();

    for (const MoveReview& mistake : worst) {
        game.goTo(line[static_cast<std::size_t>(mistake.ply)]);
        QTest::qWait(lookMilliseconds);
        const std::string which = &mistake == &worst.front() ? "the first" : "a later one";
        workspace.actions.trigger("explain");
        const auto* question = page.findChild<MoveQuestion*>();
        waits["an explanation of a mistake, " + which].push_back(
            millisecondsUntil([&] { return !question->isJudging(); }));
        QTest::qWait(lookMilliseconds);
        timeWhatIf(page, waits);

        game.goTo(line[static_cast<std::size_t>(mistake.ply) / 2]);
        workspace.actions.trigger("hint");
        const auto hasHint = [&page] {
            return std::ranges::any_of(page.area().messages().findChildren<QPushButton*>(),
                                       &QWidget::isVisible);
        };
        waits["a hint"].push_back(millisecondsUntil(hasHint));
    }

    workspace.actions.trigger("review");
    const auto* panel = page.findChild<ReviewPanel*>();
    const double first = millisecondsUntil([&] { return panel->hasVerdicts() || !panel->isRunning(); });
    waits["a review's first results"].push_back(first);
    waits["a whole review"].push_back(first + millisecondsUntil([&] { return !panel->isRunning(); }));
    workspace.documents.add({});
    workspace.documents.close(document);
}

/// Of this process, and of the engines that it has ended.
double processorSeconds() {
    double seconds = 0;
    for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
        rusage used{};
        getrusage(who, &used);
        for (const timeval& time : {used.ru_utime, used.ru_stime})
            seconds += static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    }
    return seconds;
}

void printSeasonCost(const PgnFile& file, bool withEvals) {
    EngineCatalog engines({});
    const double before = processorSeconds();
    auto reviewer = std::make_unique<Reviewer>(engines.analyst()->runnable());
    std::ptrdiff_t mistakes = 0;
    for (std::size_t index = 0; index < file.games().size(); ++index) {
        GameTree tree = file.record(index).tree;
        if (!withEvals)
            for (const NodeId id : tree.mainLine())
                tree.annotation(id) = {};
        const Color side = index % 2 == 0 ? Color::White : Color::Black;
        QEventLoop loop;
        QObject::connect(reviewer.get(), &Reviewer::finished, &loop, &QEventLoop::quit);
        QObject::connect(reviewer.get(), &Reviewer::failed, &loop, &QEventLoop::quit);
        reviewer->start(Review::ofSide(tree, side), Reviewer::Depth::Mistakes);
        loop.exec();
        mistakes += std::ranges::count_if(reviewer->verdicts(), [side](const MoveReview& verdict) {
            return verdict.mover() == side && verdict.grade >= Grade::Mistake;
        });
    }
    reviewer.reset();
    QTest::qWait(2000); // an engine's time counts once it has ended
    std::printf("| %s | %.2f | %td |\n", withEvals ? "with `[%eval]`" : "bare",
                (processorSeconds() - before) / static_cast<double>(file.games().size()), mistakes);
}

} // namespace

int benchCoaching(Settings& settings, const QStringList& arguments) {
    Progress unwatched;
    auto bytes = readFile(arguments.first(), unwatched);
    if (!bytes)
        return 2;
    const PgnFile file(std::move(*bytes), unwatched);
    std::puts("| A season's game | Processor, s | Mistakes found |\n|---|---|---|");
    printSeasonCost(file, false);
    printSeasonCost(file, true);
    std::fflush(stdout);

    Waits waits;
    for (std::size_t index = 0; index < file.games().size(); ++index) {
        ShownWindow shown(settings);
        timeCoach(shown.window.workspace(), file.record(index), waits);
    }
    std::puts("\n| The wait for | Median, s | Longest, s |\n|---|---|---|");
    for (const auto& [name, times] : waits)
        std::printf("| %s | %.2f | %.2f |\n", name.c_str(), quantileOf(times, 0.5) / 1000,
                    quantileOf(times, 1) / 1000);
    return 0;
}

} // namespace sightline
