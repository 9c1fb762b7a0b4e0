#include "app/cli/Command.h"
#include "app/cli/PgnInput.h"
#include "coach/ReviewNotes.h"
#include "coach/Reviewer.h"
#include "hosting/EngineCatalog.h"
#include "record/PgnWriter.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace sightline::cli {
namespace {

/// The built-in engine, an installed one by its name, or any program by its path.
EngineSpec reviewingEngine(const QString& wanted) {
    EngineCatalog catalog({});
    for (const EngineEntry& entry : catalog.engines())
        if (wanted.isEmpty()
                ? entry.origin == EngineEntry::Origin::BuiltIn
                : wanted.compare(entry.spec.name, Qt::CaseInsensitive) == 0 || wanted == entry.spec.program)
            return entry.runnable();
    if (wanted.isEmpty())
        throw Failure{Exit::BadUsage, "sightline-engine is missing; name another with --engine"};
    const QFileInfo program(wanted);
    return catalog.find(catalog.add({.program = program.isFile() ? program.absoluteFilePath() : wanted}))
        ->runnable();
}

/// The failure, if any.
std::optional<QString> reviewAndWait(Reviewer& reviewer, const GameTree& tree,
                                     std::chrono::milliseconds time) {
    QEventLoop loop;
    std::optional<QString> failure;
    QObject::connect(&reviewer, &Reviewer::finished, &loop, &QEventLoop::quit);
    QObject::connect(&reviewer, &Reviewer::failed, &loop, [&](const QString& message) {
        failure = message;
        loop.quit();
    });
    reviewer.start(Review(tree, tree.endOfLine(NodeId::Root)), time);
    loop.exec();
    return failure;
}

Exit runReview(const Invocation& invocation) {
    const std::chrono::milliseconds time(
        invocation.numberOption("movetime", 1, 600'000).value_or(Reviewer::usualMoveTime.count()));
    PgnInput input(invocation);
    int argumentCount = 1;
    QByteArray programName = invocation.program().toLocal8Bit();
    std::array arguments{programName.data()};
    const QCoreApplication application(argumentCount, arguments.data());
    Reviewer reviewer(reviewingEngine(invocation.textOption("engine")));

    bool allReviewed = true;
    for (int number = 1; auto game = input.nextToPrint(); ++number) {
        if (const auto failure = reviewAndWait(reviewer, game->record.tree, time)) {
            if (!reviewer.hasEngine())
                throw Failure{Exit::BadUsage, *failure};
            complain(input.name(), QStringLiteral("game %1 is not reviewed: %2").arg(number).arg(*failure));
            allReviewed = false;
        } else {
            writeReview(game->record.tree, reviewer.review().verdicts());
        }
        printLine(pgnOf(game->record, Roster::KnownOnly));
        std::fflush(stdout);
    }
    return allReviewed ? input.status() : Exit::BadInput;
}

} // namespace

Command reviewCommand() {
    return {
        "review",
        "FILE",
        "Print the games as PGN with evaluations, and with each mistake marked and explained.",
        {{"engine", "an engine's path or name; the built-in one by default.", "PATH"},
         {"movetime", "milliseconds for each position (70); doubtful moves get five times as long.", "MS"}},
        runReview};
}

} // namespace sightline::cli
