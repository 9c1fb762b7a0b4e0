#pragma once

#include <cstdio>

class QFileDevice;

namespace sightline {

bool isTerminal(std::FILE* stream);

/// Flushes the file, and waits until it would survive a power cut.
bool syncToDisk(QFileDevice& file);

} // namespace sightline
