#include "teach/progress/SeasonCache.h"

#include "data/collection/IndexFile.h"

#include <QDataStream>
#include <QFile>

#include <cstring>

namespace sightline {
namespace {

/// Raise it when what is cached is worked out otherwise.
constexpr std::size_t seasonCacheVersion = 2;
constexpr std::size_t gamesCachedAtOnce = 1000;

/// It stands before each game's record.
struct CachedGameHead {
    quint64 key = 0;
    quint64 checksum = 0;
    qint64 length = 0;
};

/// Values are written as they lie in memory, so their sizes are part of the format.
quint64 checksumOfCache(QByteArrayView bytes) {
    const std::size_t format = qHashMulti(seasonCacheVersion, sizeof(ClockUse), sizeof(GameReport),
                                          sizeof(OwnMistake), motifKeys.values.size());
    return qHash(bytes, format);
}

quint64 cacheKeyOf(const GameRow& row, Color side) {
    return quint64{row.checksum} << 32U ^ static_cast<quint64>(row.date) << 12U ^
           quint64 { row.length } << 1U ^ static_cast<quint64>(side);
}

/// One list of fields serves for both reading and writing.
template <class Entry, class Transfer>
void transferEntry(Entry& entry, Transfer transfer) {
    transfer(entry.facts.id);
    transfer(entry.facts.opening);
    transfer(entry.facts.level);
    transfer(entry.facts.swapped);
    transfer(entry.facts.clock);
    bool hasReport = entry.report.has_value();
    transfer(hasReport);
    if (!hasReport)
        return;
    if constexpr (!std::is_const_v<Entry>)
        entry.report.emplace();
    transfer(entry.report->accuracy);
    transfer(entry.report->accuracyIn);
    transfer(entry.report->swings);
    std::size_t mistakes = entry.report->mistakes.size();
    transfer(mistakes);
    if constexpr (!std::is_const_v<Entry>)
        entry.report->mistakes.resize(mistakes);
    for (auto& mistake : entry.report->mistakes)
        transfer(mistake);
}

QByteArray cachedRecordOf(const SeasonGame& game) {
    QByteArray record;
    QDataStream stream(&record, QIODevice::WriteOnly);
    transferEntry(game, [&stream]<class Value>(const Value& value) {
        if constexpr (std::is_trivially_copyable_v<Value>)
            stream.writeRawData(reinterpret_cast<const char*>(&value), sizeof value);
        else
            stream << value;
    });
    return record;
}

} // namespace

QString SeasonCache::pathFor(const QString& playerFolder, const QString& cacheFolder) {
    return cacheStemOf(playerFolder, cacheFolder) + ".season";
}

SeasonCache::SeasonCache(const QString& playerFolder, const QString& cacheFolder)
    : path_(pathFor(playerFolder, cacheFolder)) {
    QFile file(path_);
    bytes_.setData(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    bytes_.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    CachedGameHead head;
    for (QByteArrayView rest = bytes_.data(); rest.size() > qsizetype{sizeof head};
         rest = rest.sliced(head.length)) {
        std::memcpy(&head, rest.data(), sizeof head);
        rest = rest.sliced(sizeof head);
        if (head.length < 0 || head.length > rest.size() ||
            head.checksum != checksumOfCache(rest.first(head.length)))
            break;
        places_.insert(head.key, bytes_.size() - rest.size());
        ++size_;
    }
}

bool SeasonCache::recall(const GameRow& row, SeasonGame& game) {
    const auto place = places_.constFind(cacheKeyOf(row, game.side));
    if (place == places_.constEnd())
        return false;
    bytes_.seek(*place);
    QDataStream stream(&bytes_);
    transferEntry(game, [&stream]<class Value>(Value& value) {
        if constexpr (std::is_trivially_copyable_v<Value>)
            stream.readRawData(reinterpret_cast<char*>(&value), sizeof value);
        else
            stream >> value;
    });
    return true;
}

void SeasonCache::write(const Season& season) const {
    std::span<const SeasonGame> rest = season.games;
    const auto nextPiece = [&]() -> Expected<std::string, FileError> {
        std::string piece;
        const auto games = rest.first(std::min(rest.size(), gamesCachedAtOnce));
        rest = rest.subspan(games.size());
        for (const SeasonGame& game : games) {
            const QByteArray record = cachedRecordOf(game);
            const CachedGameHead head{
                cacheKeyOf(season.sources[game.source].file[game.number].row, game.side),
                checksumOfCache(record), record.size()};
            piece.append(reinterpret_cast<const char*>(&head), sizeof head).append(record.toStdString());
        }
        return piece;
    };
    makeFolderFor(path_);
    writeFileInPieces(path_, Progress(), nextPiece); // if it fails, the next reading only takes longer
}

} // namespace sightline
