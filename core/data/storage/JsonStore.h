#pragma once

#include "data/storage/Files.h"

#include <QJsonObject>

namespace sightline {

/// A sentence for the user about one of the program's own files.
QString explain(const QString& path, const FileError& error);
/// Under which a damaged file is set aside.
QString damagedNameFor(const QString& path);

/// One JSON object in a file, with a "version". A file that is damaged, or that a later version wrote, is
/// never written over. Its functions wait for the disk: call those that write from a WriteQueue.
class JsonStore {
public:
    JsonStore(QString path, int version) : path_(std::move(path)), version_(version) {}

    const QString& path() const { return path_; }

    /// A missing file gives an empty object, and so does one that a full disk or a power cut has left blank.
    /// Any other has its "version", which may be an older one.
    Expected<QJsonObject, FileError> read() const;

    /// Makes the folder and sets the version. It takes no lock: a file that windows share is a Stored<T>.
    std::optional<FileError> write(QJsonObject json) const;

    /// The error for contents that make no sense.
    static FileError damaged();
    /// A sentence for the user, with the file's path.
    QString explain(const FileError& error) const { return sightline::explain(path_, error); }

private:
    QString path_;
    int version_;
};

} // namespace sightline
