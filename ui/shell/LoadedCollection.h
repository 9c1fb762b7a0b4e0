#pragma once

#include "data/collection/Collection.h"
#include "ui/kit/LatestJob.h"

#include <QTimer>

namespace sightline {

/// Holds one collection for the window, and loads it in the background.
class LoadedCollection : public QObject {
    Q_OBJECT

public:
    LoadedCollection();

    void openFile(const QString& path, const Encoding& encoding);
    /// Games that are in no file.
    void openText(std::string text);
    /// Reads the file again if it has changed.
    void refresh();
    /// Reads it again in any case, because something did not match its index.
    void recover();
    void cancel() { job_.cancel(); }

    const QString& path() const { return path_; }
    const Encoding& encoding() const { return encoding_; }
    QString name() const;
    const GameSet& games() const { return games_; }
    /// Whether its games cannot be written back into it.
    bool isReadOnly() const;
    bool isLoading() const { return job_.isRunning(); }
    double progress() const { return job_.fraction(); }
    /// Why the list is incomplete or may show wrong letters, or nothing.
    const QString& problem() const { return problem_; }

signals:
    /// The games' numbers now mean other games.
    void replaced();
    /// More games have arrived, or loading has ended.
    void grew();

private:
    void load(std::shared_ptr<Collection> collection, Collection::Cache cache);
    void finish(const std::optional<FileError>& error);

    QString path_;
    Encoding encoding_;
    std::shared_ptr<Collection> collection_;
    GameSet games_;
    QString problem_;
    QTimer poll_;
    LatestJob job_;
};

} // namespace sightline
