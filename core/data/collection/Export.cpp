#include "data/collection/Export.h"

#include "chess/pgn/PgnWriter.h"
#include "chess/pgn/RecordBuilder.h"
#include "data/storage/GameFile.h"

#include <QCoreApplication>

namespace sightline {
namespace {

enum class Guessed : std::uint8_t { KeepsItsBytes, BecomesUtf8 };

/// In UTF-8. But a game that is only assumed to be Windows-1252 would then be wrong for good, if it is not.
Expected<std::string, FileError> exportedText(const GameSet& games, GameNumber number, Guessed guessed) {
    const GameRow& row = games[number].row;
    const auto text = games.textOf(row);
    if (!text)
        return changedWhileOpen();
    const bool keepsBytes = guessed == Guessed::KeepsItsBytes && games.encoding().isUtf8();
    if (!row.isWhole())
        return (keepsBytes ? *text : games.encoding().decode(*text)) + "\n\n";
    PgnReader reader(*text, games.encoding());
    const auto game = readRecord(reader);
    if (!game)
        return changedWhileOpen();
    const std::string pgn = pgnOf(game->record) + '\n';
    const auto bytes = (keepsBytes ? Encoding().of(*text) : Encoding()).encode(pgn);
    return bytes ? *bytes : *text + "\n\n";
}

} // namespace

std::optional<FileError> exportGames(const GameSet& games, const std::vector<GameNumber>& numbers,
                                     const QString& path, Progress& progress) {
    std::size_t done = 0;
    return writeFileInPieces(path, progress, [&]() -> Expected<std::string, FileError> {
        if (done == numbers.size())
            return std::string();
        progress.report(done, numbers.size());
        return exportedText(games, numbers[done++], Guessed::KeepsItsBytes);
    });
}

std::optional<FileError> appendGames(const GameSet& games, const std::vector<GameNumber>& numbers,
                                     const QString& path, const Encoding& chosen, Progress& progress) {
    constexpr std::size_t mostBytes = 64 << 20;
    PutOrder order{.place = {path, chosen}};
    // A file that names its encoding can hold no other.
    const std::string start = readExcerpt(path, 0, encodingSample);
    const bool named = !Encoding::ofFile(start, chosen).isUtf8() || start.starts_with(byteOrderMark);
    const Guessed guessed = named ? Guessed::BecomesUtf8 : Guessed::KeepsItsBytes;
    for (std::size_t done = 0; done < numbers.size(); ++done) {
        if (progress.cancelled())
            return FileError{FileError::Kind::Cancelled, {}};
        progress.report(done, numbers.size());
        const auto text = exportedText(games, numbers[done], guessed);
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
    order.verbatim = !isUtf8(order.pgn);
    const auto put = putGame(order, progress);
    return put ? std::nullopt : std::optional(put.error());
}

} // namespace sightline
