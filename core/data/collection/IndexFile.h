#pragma once

#include "chess/pgn/Encoding.h"
#include "data/collection/Segment.h"

namespace sightline {

/// What a file looked like when it was indexed.
struct FileStamp {
    Offset size = 0;
    std::int64_t modified = 0;
    std::int64_t changed = 0;
    /// Of its first and last bytes.
    std::uint64_t checksum = 0;

    /// All zeros if it cannot be read.
    static FileStamp of(const QString& path);
    bool operator==(const FileStamp&) const = default;
};

struct IndexContents {
    std::vector<std::shared_ptr<const Segment>> segments;
    /// Of the text, which for a compressed file is the unpacked copy.
    Offset textSize = 0;
    /// An error that belongs to no game, such as "no game found".
    std::optional<PgnProblem> fileProblem;
    std::optional<PgnProblem> encodingWarning;
    /// Of the file that it was built from.
    FileStamp stamp;
};

// An index is written in these three steps. docs/developers/collections.md has the format.
std::optional<FileError> beginIndex(ByteStore& index, const FileStamp& stamp, const Encoding& chosen);
/// Notes in the segment where its postings went.
std::optional<FileError> appendSegment(ByteStore& index, Segment& segment, std::string_view body);
std::optional<FileError> endIndex(ByteStore& index, const IndexContents& contents);

/// None for an index that is cut short, damaged another version's or for another encoding.
std::optional<IndexContents> readIndex(const ByteStore& index, const Encoding& chosen);
/// A segment's postings and traces, as appendSegment took them.
std::string readBody(const ByteStore& index, const Segment& segment);
/// None if it is damaged.
std::optional<std::string> readTrace(const ByteStore& index, const Segment& segment, Trait trait);

/// The path, without an ending, of a file's index and unpacked copy.
QString cacheStemOf(const QString& path, const QString& cacheFolder);
/// Deletes all but the most recently built indexes and copies.
void pruneCache(const QString& cacheFolder);

} // namespace sightline
