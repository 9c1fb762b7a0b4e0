#pragma once

#include "teach/progress/Season.h"

#include <unordered_map>

namespace sightline {

/// What is known of each game of a season, kept in the cache folder so that only new games and new reports
/// need be read. A file that is missing, damaged or another version's is an empty cache.
class SeasonCache {
public:
    struct Entry {
        GameFacts facts;
        std::optional<GameReport> report;
    };

    SeasonCache(const QString& playerFolder, const QString& cacheFolder);

    static QString pathFor(const QString& playerFolder, const QString& cacheFolder);

    /// Null if the text of this game is not known. It stays valid.
    Entry* find(const GameRow& row, Color side);
    Entry& add(const GameRow& row, Color side, GameFacts facts);
    /// An entry was changed in place.
    void touch() { changed_ = true; }
    /// Keeps those that were found or added, if that changes anything.
    void write() const;

private:
    QString path_;
    std::unordered_map<quint64, Entry> stored_, used_;
    bool changed_ = false;
};

} // namespace sightline
