#pragma once

#include "library/Progress.h"
#include "rules/Expected.h"

#include <QLockFile>
#include <QString>

#include <functional>
#include <optional>
#include <string>

class QFile;

namespace sightline {

struct FileError {
    enum class Kind : std::uint8_t { Unreadable, TooLarge, Unwritable, ChangedOnDisk, Cancelled };

    Kind kind;
    /// The cause, without the file's name.
    QString message;
};

inline constexpr qint64 largestFile = qint64{2} << 30;

Expected<std::string, FileError> readFile(const QString& path, Progress& progress);
Expected<std::string, FileError> readAll(QFile& openFile, Progress& progress);

/// The file ends up holding either all of `bytes` or exactly what it held before.
std::optional<FileError> writeFile(const QString& path, std::string_view bytes);

/// The same for what `next` gives, until it gives nothing.
std::optional<FileError> writeFileInPieces(const QString& path, const Progress& progress,
                                           const std::function<Expected<std::string, FileError>()>& next);

/// Turns a file that ends in `old` into one that ends in `wanted`, and writes only from where the two differ.
std::optional<FileError> replaceEnding(const QString& path, std::string_view old, std::string_view wanted);

/// Held while reading, changing and writing a file that several windows share. Makes the file's folder.
class SharedFileLock {
public:
    explicit SharedFileLock(const QString& path);

private:
    QLockFile lock_;
};

} // namespace sightline
