#include "app/cli/PgnInput.h"
#include "app/cli/TerminalProgress.h"
#include "data/collection/Collection.h"
#include "data/collection/GameQuery.h"
#include "data/collection/PgnScan.h"
#include "data/text/QtText.h"

namespace sightline::cli {
namespace {

std::string countOfGames(std::size_t games, std::size_t bad) {
    return std::to_string(games) + (games == 1 ? " game, " : " games, ") + std::to_string(bad) +
           " with errors";
}

struct GameCounter final : ChunkSink {
    void endGame(const PgnGame& game, Offset /*begin*/, std::string_view /*text*/) override {
        ++games;
        bad += game.error ? 1 : 0;
    }

    std::size_t games = 0, bad = 0;
};

Exit runCheck(const Invocation& invocation) {
    const QString name = invocation.operand(0);
    const int threads = invocation.threadsOption(usualThreads());
    const auto text = openText(name, chosenEncoding(invocation));
    GameCounter total;
    bool wrong = false;
    std::optional<FileError> error;
    {
        TerminalProgress shown;
        const auto deliver = [&](ChunkSink& sink, const std::vector<PgnProblem>& problems) {
            total.games += static_cast<GameCounter&>(sink).games;
            total.bad += static_cast<GameCounter&>(sink).bad;
            for (const PgnProblem& problem : problems) {
                shown.clearLine();
                wrong = report(name, problem) || wrong;
            }
        };
        error = scanPgn(*text, {threads, 1 << 20, [] { return std::make_unique<GameCounter>(); }, deliver},
                        shown.progress());
    }
    if (error)
        complain(name, error->message);
    printLine(countOfGames(total.games, total.bad));
    return wrong || error ? Exit::BadInput : Exit::Fine;
}

/// A file's games, indexed. Making one reports the errors in them.
struct Indexed {
    Indexed(const Invocation& invocation, Collection::Cache cache) : name(invocation.operand(0)) {
        const Encoding chosen = chosenEncoding(invocation);
        collection = isStream(name) ? std::make_unique<Collection>(readStream(name), chosen)
                                    : std::make_unique<Collection>(name, indexFolder(), chosen);
        error =
            collection->load(TerminalProgress().progress(), invocation.threadsOption(usualThreads()), cache);
        games = collection->games();
        if (error && games.size() == 0)
            throw failureToRead(name, *error);
    }

    std::size_t reportBadGames() const {
        std::size_t bad = 0;
        for (const GameSet::Part& part : games.parts())
            for (const GameRow& row : part.segment->rows)
                if (row.error != NameId::None)
                    bad += report(name, {PgnProblem::Severity::Error, row.errorLine,
                                         std::string(part.segment->name(row.error))});
        return bad;
    }

    Exit reportFile(std::size_t badGames) const {
        if (error)
            complain(name, error->message);
        if (collection->encodingWarning())
            report(name, *collection->encodingWarning());
        if (collection->fileProblem())
            report(name, *collection->fileProblem());
        return error || collection->fileProblem() || badGames > 0 ? Exit::BadInput : Exit::Fine;
    }

    QString name;
    std::unique_ptr<Collection> collection;
    std::optional<FileError> error;
    GameSet games;
};

Exit runIndex(const Invocation& invocation) {
    const Indexed indexed(invocation, Collection::Cache::Rebuild);
    const std::size_t bad = indexed.reportBadGames();
    const Exit status = indexed.reportFile(bad);
    if (const auto& error = indexed.collection->cacheError())
        throw Failure{Exit::BadUsage, error->message, indexed.name};
    printLine(countOfGames(indexed.games.size(), bad));
    return status;
}

Exit printGames(const Invocation& invocation, const GameQuery& query) {
    for (const auto cache : {Collection::Cache::Trust, Collection::Cache::Rebuild}) {
        const Indexed indexed(invocation, cache);
        const auto found = selectGames(indexed.games, query, Progress());
        if (!found)
            continue;
        const Exit status = indexed.reportFile(indexed.reportBadGames());
        for (const GameNumber number : *found)
            printLine(std::to_string(number + 1));
        return status;
    }
    throw failureToRead(invocation.operand(0), changedWhileOpen());
}

Exit runSearch(const Invocation& invocation) {
    return printGames(invocation, {.position = positionOf(invocation.operand(1))});
}

Exit runFind(const Invocation& invocation) {
    GameQuery query{.names = {{invocation.textOption("white"), invocation.textOption("black")}},
                    .player = invocation.textOption("player"),
                    .onlyDuplicates = invocation.hasOption("duplicates")};
    if (const QString men = invocation.textOption("material"); !men.isEmpty()) {
        query.material = materialIn(men.toStdString());
        if (!query.material)
            throw Failure{
                Exit::BadUsage,
                QStringLiteral(
                    "--material must be White's men and then Black's, such as KRP-KR or KRP*-KRP*, not \"%1\"")
                    .arg(men)};
    }
    if (const QString fen = invocation.textOption("pawns"); !fen.isEmpty())
        query.pawns = pawnStructureOf(positionOf(fen));
    return printGames(invocation, query);
}

} // namespace

std::vector<Command> collectionCommands() {
    const QCommandLineOption threads = readingThreads();
    return {
        {"check", "FILE", "Replay every move, report the problems and count the games.", {threads}, runCheck},
        {"index", "FILE", "Build the file's index, in the cache folder.", {threads}, runIndex},
        {"search",
         "FILE FEN",
         "Print the numbers of the games whose main line reaches the position.",
         {threads},
         runSearch},
        {"find",
         "FILE",
         "Print the numbers of the games that fit all of the options.",
         {{"white", "each word begins a word of White's name.", "WORDS"},
          {"black", "the same for Black.", "WORDS"},
          {"player", "the same for either of them.", "WORDS"},
          {"material", "at some point just these men, White's first: KRP-KR; P* is any number of pawns.",
           "MEN"},
          {"pawns", "at some point just this position's pawns.", "FEN"},
          {"duplicates", "they can go without loss, since another game has all that they have."},
          threads},
         runFind},
    };
}

} // namespace sightline::cli
