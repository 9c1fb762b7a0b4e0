#pragma once

#include "data/storage/Progress.h"
#include "teach/puzzles/Worksheet.h"
#include "ui/art/Paper.h"

namespace sightline {

/// Six tasks to a page, then the answers on pages of their own. The worksheet has a task, and both arguments
/// outlive the result.
paper::Pages pagesOf(const Worksheet& worksheet, Progress& progress);

} // namespace sightline
