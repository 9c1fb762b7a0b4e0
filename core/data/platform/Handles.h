#pragma once

#include <cstdio>

class QFile;
class QFileDevice;
class QString;

namespace sightline {

bool isTerminal(std::FILE* stream);

/// Opens the file for reading, unbuffered, in such a way that it may be renamed or deleted meanwhile.
bool openLoosely(QFile& file);

/// Flushes the file, and waits until it would survive a power cut.
bool syncToDisk(QFileDevice& file);

/// Whether the path still leads to this open file, and no other has been put in its place.
bool isSameFile(const QFileDevice& file, const QString& path);

} // namespace sightline
