#include "app/cli/Applications.h"
#include "app/cli/PgnInput.h"
#include "chess/notation/Fen.h"
#include "chess/notation/MoveReader.h"
#include "chess/notation/MoveWriter.h"
#include "chess/pgn/PgnWriter.h"
#include "data/text/QtText.h"
#include "teach/coach/Ideas.h"
#include "teach/coach/ReviewNotes.h"
#include "teach/coach/Reviewer.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace sightline::cli {
namespace {

/// The event loop that an engine's process needs.
class EngineLoop {
public:
    explicit EngineLoop(const Invocation& invocation) : application_(invocation) {}

    /// The failure, if any.
    static std::optional<QString> run(Reviewer& reviewer, Review review, Reviewer::Depth depth) {
        QEventLoop loop;
        std::optional<QString> failure;
        QObject::connect(&reviewer, &Reviewer::finished, &loop, &QEventLoop::quit);
        QObject::connect(&reviewer, &Reviewer::failed, &loop, [&](const QString& message) {
            failure = message;
            loop.quit();
        });
        QObject::connect(&reviewer.adviser(), &Adviser::startingSlowly, &loop,
                         [](const QString& notice) { complain({}, notice); });
        reviewer.start(std::move(review), depth);
        loop.exec();
        if (failure && !reviewer.adviser().hasEngine())
            throw Failure{Exit::BadUsage, *failure};
        return failure;
    }

private:
    ApplicationFor<QCoreApplication> application_;
};

std::string_view keyOf(Explanation::Outcome outcome) {
    constexpr Table<Explanation::Outcome, std::string_view, 6> keys{
        {"none", "mate", "material", "draw", "threat", "fact"}};
    return keys[outcome];
}

void printAsJson(int game, const MoveReview& verdict) {
    const Explanation& told = verdict.explanation;
    const auto uci = [&verdict](Move move) { return qt(uciOf(move, verdict.before.variant())); };
    QJsonArray line;
    QJsonArray steps;
    for (const ProofStep& step : told.steps) {
        line.append(uci(step.move));
        steps.append(qt(step.words));
    }
    QJsonObject json{{"game", game},
                     {"ply", verdict.ply + 1},
                     {"fen", qt(fenOf(verdict.before))},
                     {"move", uci(verdict.move)},
                     {"glyph", qt(signOf(*verdict.badge()))},
                     {"text", qt(told.text)},
                     {"motif", qt(motifKeys[told.motif])},
                     {"line", line},
                     {"steps", steps},
                     {"claim", qt(keyOf(told.outcome))},
                     {"size", told.size}};
    if (verdict.grade != Grade::Sound) {
        json["better"] = uci(verdict.betterLine.front());
        json["remedy"] = qt(told.remedy);
    }
    printJson(json);
}

Exit runReview(const Invocation& invocation) {
    const auto time = invocation.numberOption("movetime", 1, 600'000);
    const bool asJson = invocation.hasOption("json");
    PgnInput input(invocation);
    const EngineLoop loop(invocation);
    Reviewer reviewer(reviewingEngine(invocation.textOption("engine")));
    if (time)
        reviewer.adviser().setMoveTime(std::chrono::milliseconds(*time));

    bool allReviewed = true;
    for (int number = 1; auto game = input.nextToPrint(); ++number) {
        if (const auto failure =
                EngineLoop::run(reviewer, reviewOfGame(game->record.tree), Reviewer::Depth::Full)) {
            complain(input.name(), QStringLiteral("game %1 is not reviewed: %2").arg(number).arg(*failure));
            allReviewed = false;
        } else {
            const std::vector<MoveReview> verdicts = reviewer.review().verdicts();
            writeReview(game->record.tree, verdicts);
            for (const MoveReview& verdict : verdicts)
                if (asJson && verdict.isMarked())
                    printAsJson(number, verdict);
            if (const QString gaps = reviewer.gaps(); !gaps.isEmpty())
                complain(input.name(), QStringLiteral("game %1: %2").arg(number).arg(gaps));
        }
        if (!asJson)
            printLine(pgnOf(game->record));
        std::fflush(stdout);
    }
    return allReviewed ? input.status() : Exit::BadInput;
}

Exit runExplain(const Invocation& invocation) {
    const Position position = positionOf(invocation.operand(0));
    const std::string typed = invocation.operand(1).toStdString();
    const auto move = readMove(position, typed);
    if (!move)
        throw Failure{Exit::BadInput, qt(describe(move.error(), position, typed))};
    GameTree tree(position);
    const NodeId node = tree.add(NodeId::Root, *move);

    const EngineLoop loop(invocation);
    Reviewer reviewer(reviewingEngine(invocation.textOption("engine")));
    const auto failure = EngineLoop::run(reviewer, Review(tree, node), Reviewer::Depth::Quick);
    const std::vector<MoveReview> verdicts = reviewer.review().verdicts();
    QJsonObject json{{"text", qt(purposeOf(position, *move).text)}};
    if (!verdicts.empty()) {
        const MoveReview& verdict = verdicts.front();
        json["text"] = qt(verdict.inFull().withRemedy());
        json["motif"] = qt(motifKeys[verdict.explanation.motif]);
        json["glyph"] = verdict.glyph() ? qt(signOf(*verdict.glyph())) : QString();
    }
    printJson(json);
    if (verdicts.empty())
        throw Failure{Exit::BadInput, "the move is not judged: " + failure.value_or(reviewer.gaps())};
    return Exit::Fine;
}

QCommandLineOption engineOption() {
    return {"engine",
            "an engine's path or name; by default Stockfish if installed, or else the built-in one.", "PATH"};
}

} // namespace

Command reviewCommand() {
    return {
        "review",
        "FILE",
        "Print the games as PGN with evaluations, and with each mistake marked and explained.",
        {engineOption(),
         {"json", "print a line of JSON for each marked move, in place of the games."},
         {"movetime",
          "milliseconds for each position, in place of a number of nodes; mistakes get up to ten times as long.",
          "MS"}},
        runReview};
}

Command explainCommand() {
    return {"explain",
            "FEN MOVE",
            "Say what a move is for, and what is wrong with it, as JSON.",
            {engineOption()},
            runExplain};
}

} // namespace sightline::cli
