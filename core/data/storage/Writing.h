#pragma once

#include "data/storage/Files.h"

class QFileDevice;

// What the ways of writing in this folder share.
namespace sightline {

/// See WriteGate.
std::optional<FileError> passGate(const QString& path);
bool writeWhole(QFileDevice& file, std::string_view bytes);
FileError writeErrorOf(const QFileDevice& file);

} // namespace sightline
