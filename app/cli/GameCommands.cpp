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

Exit runFen(const Invocation& invocation) {
    PgnInput input(invocation);
    while (const auto game = input.nextChecked())
        if (game->finalPosition)
            printLine(fenOf(*game->finalPosition));
    return input.status();
}

/// Writes out the games of one stretch of a file.
struct GameWriter final : ChunkSink {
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
        if (source.cutShort)
            noteUnreadRest(record.tree);
        if (source.finalPosition)
            pgn.append(pgnOf(record)).append("\n");
    }

    RecordVisitor game;
    std::string pgn;
};

Exit runExport(const Invocation& invocation) {
    const QString name = invocation.operand(0);
    const auto text = openText(name, chosenEncoding(invocation));
    bool wrong = false;
    const auto deliver = [&](ChunkSink& sink, const std::vector<PgnProblem>& problems) {
        for (const PgnProblem& problem : problems)
            wrong = report(name, problem) || wrong;
        print(static_cast<GameWriter&>(sink).pgn);
    };
    constexpr std::size_t chunkBytes = 256 << 10;
    const ScanPlan plan{invocation.threadsOption(usualThreads()), chunkBytes,
                        [] { return std::make_unique<GameWriter>(); }, deliver};
    Progress unwatched;
    const auto error = scanPgn(*text, plan, unwatched);
    if (error && text->store().size() == 0)
        throw failureToRead(name, *error);
    if (error)
        complain(name, error->message);
    return wrong || error ? Exit::BadInput : Exit::Fine;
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
    PgnInput input(invocation);
    std::string_view separator;
    while (const auto game = input.nextRecord()) {
        if (game->source.finalPosition) {
            print(std::exchange(separator, "\n"));
            print(sheetOf(game->record, format));
        }
    }
    return input.status();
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
        {"fen", "FILE", "Print each game's final position.", {}, runFen},
        {"export", "FILE", "Print the games as standard PGN.", {readingThreads()}, runExport},
        {"merge", "FILE", "Print the games as one, with the first as its main line.", {}, runMerge},
        {"sheet",
         "FILE",
         "Print each game's move sheet.",
         {{"style", "columns (the default), rows or words.", "STYLE"},
          {"notation", "san (the default), figurines, long or old.", "NOTATION"}},
         runSheet},
        {"famous", "[TITLE]", "List the famous games, or print one as PGN.", {}, runFamous},
    };
}

} // namespace sightline::cli
