#pragma once

#include "data/storage/WriteQueue.h"

#include <QStringList>

namespace sightline {

/// Which famous games one player has read, by title. The file is read and written off this thread.
class ReadingLog : public QObject {
    Q_OBJECT

public:
    /// Kept as famous.json in the player's folder; with an empty path, only in memory.
    explicit ReadingLog(const QString& folder);

    const QStringList& titles() const { return titles_; }
    void add(const QString& title);
    /// Waits for the file.
    void flush() { queue_.finish(); }

signals:
    void changed();
    void failed(const QString& problem);

private:
    /// Adds `title`, if there is one, to the file, and takes in what other windows have put there.
    void merge(const QString& title);

    QString path_;
    QStringList titles_;
    WriteQueue queue_;
};

} // namespace sightline
