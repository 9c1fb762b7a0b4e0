#include "data/famous/FamousGames.h"

#include "chess/notation/Text.h"
#include "chess/pgn/RecordBuilder.h"
#include "data/text/QtText.h"
#include "data/text/SearchText.h"

#include <QCoreApplication>
#include <QResource>

#include <algorithm>

namespace sightline {
namespace {

FamousGame describeFamous(GameRecord record) {
    const Tags& tags = record.tags;
    FamousGame game{.title = qt(tags.value("Title")),
                    .year = integerOf(tags.value("Date").substr(0, 4)).value_or(0),
                    .themes = qt(tags.value("Themes")).split(QStringLiteral(", "), Qt::SkipEmptyParts)};
    for (int ply = integerOf(tags.value("KeyPly")).value_or(0); ply > 0; --ply)
        game.keyNode = record.tree.next(game.keyNode).value_or(game.keyNode);
    game.record = std::move(record);
    return game;
}

} // namespace

const std::vector<FamousGame>& famousGames() {
    static const std::vector<FamousGame> games = [] {
        const std::string text =
            QResource(QStringLiteral(":/famous/games.pgn")).uncompressedData().toStdString();
        std::vector<FamousGame> read;
        PgnReader reader(text);
        while (auto game = readRecord(reader))
            read.push_back(describeFamous(std::move(game->record)));
        return read;
    }();
    return games;
}

const FamousGame* famousGameCalled(const QString& title) {
    const auto found = std::ranges::find(famousGames(), title, &FamousGame::title);
    return found == famousGames().end() ? nullptr : &*found;
}

const FamousGame* famousGameOf(const GameRecord& record) {
    // Looking at the tag first spares every other game the reading of the bundled ones.
    return record.tags.value("KeyPly").empty() ? nullptr : famousGameCalled(qt(record.tags.value("Title")));
}

std::vector<const FamousGame*> famousGamesTitled(const QString& title) {
    const QString wanted = searchForm(title.trimmed());
    std::vector<const FamousGame*> found;
    for (const FamousGame& game : famousGames()) {
        const QString candidate = searchForm(game.title);
        if (candidate == wanted)
            return {&game};
        if (matchesQuery(candidate, wanted))
            found.push_back(&game);
    }
    return found;
}

QString explainTitleMismatch(const QString& title, const std::vector<const FamousGame*>& found) {
    if (found.empty())
        return QCoreApplication::translate("FamousGames", "No famous game is called \"%1\"").arg(title);
    return QCoreApplication::translate("FamousGames",
                                       "\"%1\" is ambiguous: it fits %2 games, such as \"%3\" and \"%4\"")
        .arg(title, QString::number(found.size()), found.front()->title, found.back()->title);
}

} // namespace sightline
