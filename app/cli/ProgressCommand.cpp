#include "app/cli/PgnInput.h"

#include "data/platform/Folders.h"
#include "data/players/Players.h"
#include "data/storage/Stored.h"
#include "play/document/PlayerFiles.h"
#include "teach/coach/Deck.h"

#include <QFileInfo>
#include <QJsonObject>

namespace sightline::cli {
namespace {

Player chosenPlayer(const Players& players, const QString& name) {
    if (name.isEmpty())
        return players.all().front();
    if (const auto player = players.named(name))
        return *player;
    QStringList known;
    for (const Player& player : players.all())
        known << player.label();
    throw Failure{Exit::BadInput,
                  QStringLiteral("no player is called \"%1\"; there are: %2").arg(name, known.join(", "))};
}

std::pair<int, Exit> countFinishedGames(const QString& path) {
    if (QFileInfo(path).size() == 0)
        return {0, Exit::Fine};
    const std::string text = readStream(path);
    PgnReader reader(text);
    int finished = 0;
    while (const auto game = readRecord(reader))
        finished += game->record.result == Result::Unknown ? 0 : 1;
    bool wrong = false;
    for (const PgnProblem& problem : reader.takeProblems())
        wrong = report(path, problem) || wrong;
    return {finished, wrong ? Exit::BadInput : Exit::Fine};
}

Exit runProgress(const Invocation& invocation) {
    const Players players(dataFolder());
    if (!players.problem().isEmpty())
        std::fprintf(stderr, "%s\n", qUtf8Printable(players.problem()));
    const Player player = chosenPlayer(players, invocation.textOption("player"));
    const QString folder = players.folderOf(player.id);

    const auto deck = Stored<Deck>::read(folder);
    if (!deck)
        throw Failure{Exit::BadUsage, deck.error()};
    const auto [finished, status] = countFinishedGames(myGamesPath(folder));
    printJson({{"player", player.label()},
               {"games", finished},
               {"cards", static_cast<qint64>(deck->cards().size())},
               {"due", static_cast<qint64>(deck->dueOn(QDate::currentDate()).size())}});
    return status;
}

} // namespace

Command progressCommand() {
    return {"progress",
            "",
            "Count a player's finished games and practice cards, as JSON.",
            {{"player", "the player's name; the first player unless given.", "NAME"}},
            runProgress};
}

} // namespace sightline::cli
