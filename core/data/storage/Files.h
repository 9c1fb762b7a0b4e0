#pragma once

#include "chess/rules/Expected.h"
#include "data/storage/Progress.h"

#include <QString>

#include <functional>
#include <optional>
#include <string>

class QFile;

namespace sightline {

struct FileError {
    enum class Kind : std::uint8_t {
        Unreadable,
        TooLarge,
        Unwritable,
        ChangedOnDisk,
        Cancelled,
        Busy,        ///< another window holds its lock
        Damaged,     ///< it is not in its format
        TooNew,      ///< a later version wrote it
        Unencodable, ///< its encoding lacks a letter; the message is that letter
    };

    Kind kind;
    /// The cause, without the file's name.
    QString message;
    /// Windows refuses to replace a file that somebody has just opened. Another try may well succeed.
    bool isFleeting = false;
};

inline constexpr qint64 largestFile = qint64{2} << 30;

Expected<std::string, FileError> readFile(const QString& path, Progress& progress);
Expected<std::string, FileError> readAll(QFile& openFile, Progress& progress);
/// The bytes at this place in a file, or as many as can be read.
std::string readExcerpt(const QString& path, qint64 offset, qint64 length);

/// The file ends up holding either all of `bytes` or exactly what it held before. It keeps its owner, access
/// list, attributes and other names, and a program that holds it open goes on appending to it.
std::optional<FileError> writeFile(const QString& path, std::string_view bytes);

/// The next piece of a file's new text; an empty one at the end.
using NextPiece = std::function<Expected<std::string, FileError>()>;
/// For a new text that is made from the old. Asked once all is flushed, it refuses, or says how many of the
/// file's bytes the new text stands for. Any after those were appended meanwhile, and are carried over.
using LastLook = std::function<Expected<qint64, FileError>()>;
std::optional<FileError> writeFileInPieces(const QString& path, const Progress& progress,
                                           const NextPiece& next, const LastLook& lastLook = {});
/// A file that no other can replace is written over where it lies. Meanwhile its whole new text is under this
/// name, where it stays after a power cut.
QString safetyCopyOf(const QString& path);

enum class Append : std::uint8_t {
    Durably,   ///< waits until the bytes would survive a power cut
    Privately, ///< does not wait, and makes a file that only its owner may read
    PrivatelyAndDurably,
};
/// Never writes over what another program appends. Returns where the bytes begin.
Expected<qint64, FileError> appendToFile(const QString& path, std::string_view bytes,
                                         Append manner = Append::Durably);

/// Turns a file that ends in `old` into one that ends in `wanted`, and writes only from where the two differ.
std::optional<FileError> replaceEnding(const QString& path, std::string_view old, std::string_view wanted);

/// `to` ends up as a whole copy, or as it was.
std::optional<FileError> copyFile(const QString& from, const QString& to, Progress& progress);
/// One step, within one file system. It fails if `to` exists.
std::optional<FileError> moveFile(const QString& from, const QString& to);
/// A file that is not there counts as removed.
std::optional<FileError> removeFile(const QString& path);
/// Makes the folder in which this file is to lie, for its owner alone. If that fails, so does the write,
/// which says why.
void makeFolderFor(const QString& path);
/// Closes a folder that is there already to all other accounts.
void makePrivate(const QString& folder);

/// For tests of failing disks: it is asked before each change to a file, and an error takes the change's
/// place.
using WriteGate = std::function<std::optional<FileError>(const QString& path)>;
void setWriteGate(WriteGate gate);

/// Twelve hexadecimal digits that no other file is named by.
QString uniqueFileName();

} // namespace sightline
