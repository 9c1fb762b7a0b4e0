#pragma once

#include "chess/pgn/Sheet.h"
#include "data/storage/Progress.h"

class QPagedPaintDevice;

namespace sightline {

/// Prints the move sheet, with its notes, variations and diagrams, in two columns under a heading. Any thread
/// may call it. False if the device cannot be painted on.
bool printSheet(QPagedPaintDevice& device, const GameRecord& record, SheetFormat format, Progress& progress);

} // namespace sightline
