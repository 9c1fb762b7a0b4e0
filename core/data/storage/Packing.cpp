#include "data/storage/Packing.h"

#include "data/storage/Decompressor.h"
#include "data/storage/Files.h"

#include <archive.h>

namespace sightline {

bool startsPacked(std::string_view start) {
    if (start.empty())
        return false;
    if (Decompressor::forData(start))
        return true;
    const ArchiveReader reader = newArchiveReader();
    archive_entry* first = nullptr;
    int status = archive_read_open_memory(reader.get(), start.data(), start.size());
    if (status >= ARCHIVE_WARN)
        status = archive_read_next_header(reader.get(), &first);
    // A block of zeros passes for an empty tar file.
    const bool onlyZeros = status == ARCHIVE_EOF && archive_format(reader.get()) != ARCHIVE_FORMAT_ZIP;
    return status < ARCHIVE_WARN || archive_filter_count(reader.get()) > 1 ||
           (readsArchive(reader) && !onlyZeros);
}

bool isPacked(const QString& path) {
    return startsPacked(readExcerpt(path, 0, packingSample));
}

ArchiveReader newArchiveReader() {
    ArchiveReader reader(archive_read_new(), archive_read_free);
    // Not all that libarchive knows: for some it would run other programs, and some it finds in plain text.
    for (const auto support : {archive_read_support_filter_lz4, archive_read_support_format_zip,
                               archive_read_support_format_7zip, archive_read_support_format_tar,
                               archive_read_support_format_raw, archive_read_support_format_empty})
        support(reader.get());
    return reader;
}

bool readsArchive(const ArchiveReader& reader) {
    const int format = archive_format(reader.get());
    return format != ARCHIVE_FORMAT_RAW && format != ARCHIVE_FORMAT_EMPTY;
}

} // namespace sightline
