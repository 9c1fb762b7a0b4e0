#pragma once

#include "teach/progress/Season.h"

#include <QHash>

namespace sightline {

/// What is known of each game of a season, kept in the cache folder so that only new games and new reports
/// need be read. A file that is missing, damaged or another version's is an empty cache.
class SeasonCache {
public:
    SeasonCache(const QString& playerFolder, const QString& cacheFolder);

    static QString pathFor(const QString& playerFolder, const QString& cacheFolder);

    std::size_t size() const { return size_; }
    /// Fills in the game's facts and report. False if the text of its row is not known.
    bool recall(const GameRow& row, SeasonGame& game) const;
    /// In place of all that it had.
    void write(const Season& season) const;

private:
    QString path_;
    QByteArray bytes_;
    /// Each game's part of those.
    QHash<quint64, QByteArrayView> records_;
    std::size_t size_ = 0;
};

} // namespace sightline
