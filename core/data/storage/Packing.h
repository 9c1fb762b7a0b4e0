#pragma once

#include <QString>

#include <memory>
#include <string_view>

struct archive;

namespace sightline {

/// How much of a file startsPacked needs.
inline constexpr std::size_t packingSample = 1024;

/// Whether a file that starts so is compressed, or an archive. The libraries that would unpack it say.
bool startsPacked(std::string_view start);
bool isPacked(const QString& path);

using ArchiveReader = std::unique_ptr<archive, int (*)(archive*)>;
/// One of libarchive's, not yet opened. It reads zip, 7z, tar and lz4, and takes all else for one member.
ArchiveReader newArchiveReader();
/// Whether the reader has found members with names.
bool readsArchive(const ArchiveReader& reader);

} // namespace sightline
