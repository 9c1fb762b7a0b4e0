#pragma once

#include "chess/pgn/Encoding.h"
#include "data/collection/PackedSource.h"
#include "data/storage/Packing.h"

#include <QStringList>

#include <memory>

struct archive_entry;

namespace sightline {

inline constexpr Offset largestUnpacked = Offset{16} << 30;

struct TextOptions {
    /// The encoding that the user named, if any.
    Encoding chosen;
    /// Which members of an archive are read.
    QStringList suffixes{".pgn", ".epd", ".fen"};
    Offset limit = largestUnpacked;
};

/// Streams the text out of a compressed file, out of the members of a zip or tar archive in their order, or
/// out of a wide encoding. What it gives is read in the default encoding.
class Unpacker {
public:
    Unpacker(std::shared_ptr<const ByteStore> file, TextOptions options);

    /// The next piece; an empty one at the end. All that could be unpacked comes before an error.
    Expected<std::string, FileError> next();
    Offset bytesConsumed() const { return source_.offset(); }

private:
    void readHeader();
    bool isWanted() const;
    /// False at the end.
    bool findMember();
    void readBlock();
    std::string decode();
    void end();
    void fail();

    PackedSource source_;
    TextOptions options_;
    ArchiveReader archive_;
    /// What the last header gave, and whether it is still to be looked at.
    int status_ = 0;
    archive_entry* entry_ = nullptr;
    bool headerWaits_ = true;

    Offset unpacked_ = 0;
    bool inMember_ = false;
    bool ended_ = false;
    int members_ = 0;
    std::optional<FileError> error_;
    std::optional<Encoding> encoding_;
    std::string undecoded_;
};

} // namespace sightline
