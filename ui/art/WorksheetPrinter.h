#pragma once

#include "data/storage/Progress.h"
#include "teach/puzzles/Worksheet.h"

class QPagedPaintDevice;

namespace sightline {

/// Six tasks to a page, then the answers on pages of their own. Any thread may call it. False if the device
/// cannot be painted on. The worksheet has a task.
bool printWorksheet(QPagedPaintDevice& device, const Worksheet& worksheet, Progress& progress);

} // namespace sightline
