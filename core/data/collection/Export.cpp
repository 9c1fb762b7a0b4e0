#include "data/collection/Export.h"

#include "chess/pgn/PgnWriter.h"
#include "data/storage/GameFile.h"

#include <QCoreApplication>

namespace sightline {
namespace {

Expected<std::string, FileError> exportedText(const GameSet& games, GameNumber number) {
    const GameRow& row = games[number].row;
    if (!row.isWhole()) {
        if (const auto text = games.textOf(row))
            return games.encoding().decode(*text) + "\n\n";
    } else if (const auto record = games.recordOf(row)) {
        return pgnOf(*record) + '\n';
    }
    return changedWhileOpen();
}

} // namespace

std::optional<FileError> exportGames(const GameSet& games, const std::vector<GameNumber>& numbers,
                                     const QString& path, Progress& progress) {
    std::size_t done = 0;
    return writeFileInPieces(path, progress, [&]() -> Expected<std::string, FileError> {
        if (done == numbers.size())
            return std::string();
        progress.report(done, numbers.size());
        return exportedText(games, numbers[done++]);
    });
}

std::optional<FileError> appendGames(const GameSet& games, const std::vector<GameNumber>& numbers,
                                     const QString& path, const Encoding& chosen, Progress& progress) {
    constexpr std::size_t mostBytes = 64 << 20;
    PutOrder order{.place = {path, chosen}};
    for (std::size_t done = 0; done < numbers.size(); ++done) {
        if (progress.cancelled())
            return FileError{FileError::Kind::Cancelled, {}};
        progress.report(done, numbers.size());
        const auto text = exportedText(games, numbers[done]);
        if (!text)
            return text.error();
        order.pgn += *text;
        if (order.pgn.size() > mostBytes)
            return FileError{
                FileError::Kind::TooLarge,
                QCoreApplication::translate(
                    "Files", "At most %1 MB of games can be added at once; export them to a new file")
                    .arg(mostBytes >> 20)};
    }
    const auto put = putGame(order, progress);
    return put ? std::nullopt : std::optional(put.error());
}

} // namespace sightline
