#include "app/cli/PgnInput.h"

#include "chess/notation/Fen.h"
#include "chess/pgn/Merge.h"
#include "chess/pgn/PgnLimits.h"
#include "chess/pgn/PgnWriter.h"
#include "chess/pgn/RecordVisitor.h"
#include "chess/pgn/Sheet.h"
#include "data/collection/PgnScan.h"
#include "data/famous/FamousGames.h"

namespace sightline::cli {
namespace {

/// Makes the text for the games of one stretch of a file.
struct Printer : ChunkSink {
    std::string output;
};

struct FenPrinter final : Printer {
    void endGame(const PgnGame& source, Offset /*begin*/, std::string_view /*text*/) override {
        if (source.finalPosition)
            output.append(fenOf(*source.finalPosition)).append("\n");
    }
};

struct RecordPrinter final : Printer {
    using Write = std::function<void(std::string& output, GameRecord& record, const PgnGame& source)>;
    explicit RecordPrinter(Write writer) : write(std::move(writer)) {}

    void tag(std::string_view name, std::string_view value) override { game.tag(name, value); }
    void start(const Position& position) override { game.start(position); }
    void move(Move move, const Position& after) override { game.move(move, after); }
    void beginVariation() override { game.beginVariation(); }
    void endVariation() override { game.endVariation(); }
    void comment(std::string_view text) override { game.comment(text); }
    void glyph(Nag nag) override { game.glyph(nag); }
    void escapeLine(std::string_view line, int ply) override { game.escapeLine(line, ply); }

    void endGame(const PgnGame& source, Offset /*begin*/, std::string_view /*text*/) override {
        GameRecord record = std::exchange(game, {}).finish(source.result);
        if (source.finalPosition)
            write(output, record, source);
    }

    Write write;
    RecordVisitor game;
};

/// Streams a file of any size through printers, on all cores. The first `skipped` bytes are not printed.
Exit printAll(const Invocation& invocation, const std::function<std::unique_ptr<Printer>()>& makePrinter,
              std::size_t skipped = 0) {
    const QString name = invocation.operand(0);
    const auto text = openText(name, chosenEncoding(invocation));
    bool wrong = false;
    const auto deliver = [&](ChunkSink& sink, const std::vector<PgnProblem>& problems) {
        for (const PgnProblem& problem : problems)
            wrong = report(name, problem) || wrong;
        if (const std::string_view made = static_cast<Printer&>(sink).output; !made.empty())
            print(made.substr(std::exchange(skipped, 0)));
    };
    constexpr std::size_t chunkBytes = 256 << 10;
    const ScanPlan plan{invocation.threadsOption(usualThreads()), chunkBytes, makePrinter, deliver};
    Progress unwatched;
    const auto error = scanPgn(*text, plan, unwatched);
    if (error && text->store().size() == 0)
        throw failureToRead(name, *error);
    if (error)
        complain(name, error->message);
    return wrong || error ? Exit::BadInput : Exit::Fine;
}

Exit runFen(const Invocation& invocation) {
    return printAll(invocation, [] { return std::make_unique<FenPrinter>(); });
}

Exit runExport(const Invocation& invocation) {
    const auto write = [](std::string& output, GameRecord& record, const PgnGame& source) {
        if (source.cutShort)
            noteUnreadRest(record.tree);
        output.append(pgnOf(record)).append("\n");
    };
    return printAll(invocation, [&] { return std::make_unique<RecordPrinter>(write); });
}

Exit runMerge(const Invocation& invocation) {
    PgnInput input(invocation);
    GameRecord merged;
    GameTree& tree = merged.tree;
    Merger merger(tree);
    std::size_t firstBytes = 0;
    bool begun = false;
    bool allMerged = true;
    for (int number = 1; auto game = input.nextRecord(); ++number) {
        if (!game->source.finalPosition)
            continue;
        if (!std::exchange(begun, true)) {
            merged = std::move(game->record);
            for (std::size_t node = 0; node < tree.size(); ++node) {
                const Annotation& notes = tree[static_cast<NodeId>(node)].annotation;
                firstBytes += notes.before.size() + notes.comment.size();
            }
            continue;
        }
        const GameRecord& next = game->record;
        const NodeId oldEnd = tree.endOfLine(NodeId::Root);
        if (const auto at = nodeWith(tree, next.tree.start().key())) {
            merger.add(*at, next.tree, NodeId::Root, MainLineMay::Grow);
        } else {
            complain(
                input.name(),
                QStringLiteral("game %1 is left out: the games before it never reach its starting position")
                    .arg(number));
            allMerged = false;
        }
        if (tree.next(oldEnd))
            merged.result = Result::Unknown;
        if (tree.size() > pgn_limits::moves || firstBytes + merger.addedBytes() > pgn_limits::commentBytes)
            throw Failure{Exit::BadInput,
                          QStringLiteral(
                              "game %1 takes the merged game past the limit of %2 plies or %3 MB of comments")
                              .arg(number)
                              .arg(pgn_limits::moves)
                              .arg(pgn_limits::commentBytes >> 20),
                          input.name()};
    }
    merger.finish();
    if (begun)
        print(pgnOf(merged));
    return allMerged ? input.status() : Exit::BadInput;
}

Exit runSheet(const Invocation& invocation) {
    const SheetFormat format{
        static_cast<SheetStyle>(invocation.choiceOption("style", {"columns", "rows", "words"})),
        static_cast<Notation>(invocation.choiceOption("notation", {"san", "figurines", "long", "old"}))};
    constexpr std::string_view separator = "\n";
    const auto write = [&](std::string& output, const GameRecord& record, const PgnGame& /*source*/) {
        output.append(separator).append(sheetOf(record, format));
    };
    return printAll(
        invocation, [&] { return std::make_unique<RecordPrinter>(write); }, separator.size());
}

Exit runFamous(const Invocation& invocation) {
    if (invocation.operands().empty()) {
        for (const FamousGame& game : famousGames())
            printLine(game.title.toStdString());
        return Exit::Fine;
    }
    const auto found = famousGamesTitled(invocation.operand(0));
    if (found.size() != 1)
        throw Failure{Exit::BadInput, explainTitleMismatch(invocation.operand(0), found)};
    printLine(pgnOf(found.front()->record));
    return Exit::Fine;
}

} // namespace

std::vector<Command> gameCommands() {
    return {
        {"fen", "FILE", "Print each game's final position.", {readingThreads()}, runFen},
        {"export", "FILE", "Print the games as standard PGN.", {readingThreads()}, runExport},
        {"merge", "FILE", "Print the games as one, with the first as its main line.", {}, runMerge},
        {"sheet",
         "FILE",
         "Print each game's move sheet.",
         {{"style", "columns (the default), rows or words.", "STYLE"},
          {"notation", "san (the default), figurines, long or old.", "NOTATION"},
          readingThreads()},
         runSheet},
        {"famous", "[TITLE]", "List the famous games, or print one as PGN.", {}, runFamous},
    };
}

} // namespace sightline::cli
