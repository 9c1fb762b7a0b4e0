#pragma once

#include "library/Files.h"
#include "record/Encoding.h"

#include <memory>

struct archive;

namespace sightline {

/// Whether a file that starts so must go through an Unpacker: it is compressed, or in UTF-16 or UTF-32.
bool needsUnpacking(std::string_view start, const Encoding& chosen);

/// Streams the text out of a gzip, xz, zstd, bzip2 or zip file, or out of a wide encoding. Of a zip file it
/// takes every PGN, in order. What it gives is read in the default encoding.
class Unpacker {
public:
    Unpacker(const QString& path, Encoding chosen);

    /// The next piece; an empty one at the end.
    Expected<std::string, FileError> next();
    qint64 bytesConsumed() const;

private:
    /// False at the end.
    Expected<bool, FileError> openMember();
    std::string decode(bool last);
    FileError failure() const;

    std::unique_ptr<archive, int (*)(archive*)> archive_;
    bool opened_ = false;
    bool inMember_ = false;
    int members_ = 0;
    Encoding chosen_;
    std::optional<Encoding> encoding_;
    std::string undecoded_;
};

} // namespace sightline
