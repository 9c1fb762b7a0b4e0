#include "app/cli/PgnInput.h"

#include "chess/notation/Fen.h"
#include "chess/pgn/Merge.h"
#include "chess/pgn/PgnLimits.h"
#include "chess/pgn/PgnWriter.h"
#include "chess/pgn/Sheet.h"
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

Exit runExport(const Invocation& invocation) {
    PgnInput input(invocation);
    while (const auto game = input.nextToPrint())
        printLine(pgnOf(game->record));
    return input.status();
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
        {"export", "FILE", "Print the games as standard PGN.", {}, runExport},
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
