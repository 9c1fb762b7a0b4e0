#include "collection/Export.h"

#include "record/PgnWriter.h"

namespace sightline {

std::optional<FileError> exportGames(const GameSet& games, const std::vector<GameNumber>& numbers,
                                     const QString& path, Progress& progress) {
    std::size_t done = 0;
    return writeFileInPieces(path, progress, [&]() -> Expected<std::string, FileError> {
        if (done == numbers.size())
            return std::string();
        progress.report(done, numbers.size());
        const GameRow& row = games[numbers[done++]].row;
        if (!row.isWhole()) {
            if (const auto text = games.textOf(row))
                return games.encoding().decode(*text) + "\n\n";
        } else if (const auto record = games.recordOf(row)) {
            return pgnOf(*record) + '\n';
        }
        return changedWhileOpen();
    });
}

} // namespace sightline
