#pragma once

#include "data/storage/Files.h"
#include "data/storage/GamePlace.h"

#include <QFile>

namespace sightline {

/// A stretch of a file.
struct ByteRange {
    qint64 begin = 0;
    qint64 end = 0;
};

/// UTF-8 in the encoding that `original` was read in.
Expected<std::string, FileError> encodedLike(std::string_view utf8, std::string_view original,
                                             const Encoding& readIn);

/// Looks into a PGN file of any size, a little at a time. "Text" is what GamePlace::text is.
class PgnOnDisk {
public:
    /// A file that is not there reads as empty.
    PgnOnDisk(const QString& path, const Encoding& chosen);

    const std::optional<FileError>& error() const { return error_; }
    const QFile& file() const { return file_; }
    /// As it was when it was opened.
    qint64 size() const { return size_; }
    const Encoding& encoding() const { return encoding_; }
    std::string read(qint64 offset, qint64 count);
    std::string bytesOf(std::string_view text) const;

    /// Text with this file's line ends.
    std::string withOwnLineEnds(std::string_view text) const;
    /// UTF-8 as text in the encoding of `original`, the game that it is to replace, or else in the file's.
    Expected<std::string, FileError> encoded(std::string_view utf8, std::string_view original);

    /// Where a whole game has just this text: at `expected` if it can be, and not before `from`.
    std::optional<ByteRange> find(std::string_view text, qint64 expected, qint64 from,
                                  const Progress& progress);
    bool holdsGameAt(std::string_view text, qint64 offset);

    /// From the start of the game before `offset`, or from far enough back.
    std::string textBefore(qint64 offset);
    std::string textAfter(qint64 offset);
    /// Whether `games` reads as games of its own between these two texts, and takes nothing from them.
    bool standsApart(std::string_view before, std::string_view games, std::string_view after) const;
    bool isDamaged(std::string_view game) const;
    /// Before any zeros that a power cut has left.
    qint64 endOfText();

private:
    std::string textOf(std::string bytes) const;
    Encoding readerEncoding() const { return encoding_.isWide() ? Encoding() : encoding_; }
    Encoding encodingInUse();

    QFile file_;
    std::optional<FileError> error_;
    qint64 size_ = 0;
    Encoding encoding_;
    bool marked_ = false;
    std::string_view lineEnd_ = "\n";
};

} // namespace sightline
