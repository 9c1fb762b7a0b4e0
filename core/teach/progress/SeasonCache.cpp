#include "teach/progress/SeasonCache.h"

#include "data/collection/IndexFile.h"

#include <QDataStream>
#include <QFile>

namespace sightline {
namespace {

/// Raise it when what is cached is worked out otherwise.
constexpr std::size_t seasonCacheVersion = 1;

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

} // namespace

QString SeasonCache::pathFor(const QString& playerFolder, const QString& cacheFolder) {
    return cacheStemOf(playerFolder, cacheFolder) + ".season";
}

SeasonCache::SeasonCache(const QString& playerFolder, const QString& cacheFolder)
    : path_(pathFor(playerFolder, cacheFolder)) {
    QFile file(path_);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    QDataStream stream(bytes);
    stream.setByteOrder(QDataStream::LittleEndian);
    quint64 checksum = 0;
    stream >> checksum;
    if (stream.status() != QDataStream::Ok ||
        checksum != checksumOfCache(QByteArrayView(bytes).sliced(sizeof checksum)))
        return;
    while (!stream.atEnd()) {
        quint64 key = 0;
        stream >> key;
        transferEntry(stored_[key], [&stream]<class Value>(Value& value) {
            if constexpr (std::is_trivially_copyable_v<Value>)
                stream.readRawData(reinterpret_cast<char*>(&value), sizeof value);
            else
                stream >> value;
        });
    }
}

SeasonCache::Entry* SeasonCache::find(const GameRow& row, Color side) {
    const quint64 key = cacheKeyOf(row, side);
    used_.insert(stored_.extract(key));
    const auto found = used_.find(key);
    return found == used_.end() ? nullptr : &found->second;
}

SeasonCache::Entry& SeasonCache::add(const GameRow& row, Color side, GameFacts facts) {
    changed_ = true;
    return used_[cacheKeyOf(row, side)] = {std::move(facts)};
}

void SeasonCache::write() const {
    if (!changed_ && stored_.empty())
        return;
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream << quint64{0};
    for (const auto& [key, entry] : used_) {
        stream << key;
        transferEntry(entry, [&stream]<class Value>(const Value& value) {
            if constexpr (std::is_trivially_copyable_v<Value>)
                stream.writeRawData(reinterpret_cast<const char*>(&value), sizeof value);
            else
                stream << value;
        });
    }
    stream.device()->seek(0);
    stream << checksumOfCache(QByteArrayView(bytes).sliced(sizeof(quint64)));
    makeFolderFor(path_);
    writeFile(path_,
              {bytes.constData(),
               static_cast<std::size_t>(bytes.size())}); // if it fails, the next reading only takes longer
}

} // namespace sightline
