#pragma once

#include "data/storage/Files.h"

#include <QByteArray>

namespace sightline {

struct ZipMember {
    QString name;
    QByteArray bytes;
};

inline constexpr qint64 largestZipMember = 512 << 20;
/// Of all members together, unpacked.
inline constexpr qint64 largestZipContents = qint64{8} << 30;
inline constexpr int mostZipMembers = 1'000'000;

FileError zipDamaged();

/// Packs what `memberAt` gives for each number below `count`. The file ends up whole, or as it was.
std::optional<FileError> writeZip(const QString& path, std::size_t count,
                                  const std::function<Expected<ZipMember, FileError>(std::size_t)>& memberAt,
                                  Progress& progress);

/// Gives each file once its checksum has proved right. A link or a device among them is an error.
std::optional<FileError> readZip(const QString& path,
                                 const std::function<std::optional<FileError>(const ZipMember&)>& take,
                                 Progress& progress);

} // namespace sightline
