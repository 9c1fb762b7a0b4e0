#include "teach/progress/SeasonCache.h"

#include "data/collection/IndexFile.h"

#include <QFile>

#include <cstring>

namespace sightline {
namespace {

/// Raise it when what is cached is worked out otherwise.
constexpr std::size_t seasonCacheVersion = 3;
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
    const auto put = [&record]<class Value>(const Value* values, qsizetype count) {
        static_assert(std::is_trivially_copyable_v<Value>);
        record.append(reinterpret_cast<const char*>(values), count * qsizetype{sizeof(Value)});
    };
    transferEntry(game, [&put]<class Value>(const Value& value) {
        if constexpr (std::is_same_v<Value, QString>) {
            const qsizetype length = value.size();
            put(&length, 1);
            put(value.constData(), length);
        } else {
            put(&value, 1);
        }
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
    if (file.open(QIODevice::ReadOnly))
        bytes_ = file.readAll();
    CachedGameHead head;
    for (QByteArrayView rest = bytes_; rest.size() > qsizetype{sizeof head};
         rest = rest.sliced(head.length)) {
        std::memcpy(&head, rest.data(), sizeof head);
        rest = rest.sliced(sizeof head);
        if (head.length < 0 || head.length > rest.size() ||
            head.checksum != checksumOfCache(rest.first(head.length)))
            break;
        records_.insert(head.key, rest.first(head.length));
        ++size_;
    }
}

bool SeasonCache::recall(const GameRow& row, SeasonGame& game) const {
    QByteArrayView rest = records_.value(cacheKeyOf(row, game.side));
    if (rest.empty())
        return false;
    const auto take = [&rest]<class Value>(Value* values, qsizetype count) {
        const qsizetype size = std::min(rest.size(), count * qsizetype{sizeof(Value)});
        std::memcpy(values, rest.data(), static_cast<std::size_t>(size));
        rest = rest.sliced(size);
    };
    transferEntry(game, [&take]<class Value>(Value& value) {
        if constexpr (std::is_same_v<Value, QString>) {
            qsizetype length = 0;
            take(&length, 1);
            value.resize(length);
            take(value.data(), length);
        } else {
            take(&value, 1);
        }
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
