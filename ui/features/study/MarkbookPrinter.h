#pragma once

#include "teach/study/Markbook.h"
#include "ui/art/Paper.h"

namespace sightline {

/// A sign, and under it the tries and the hints.
QString cellOfWork(const std::optional<Work>& work);

/// The table, and a line on each exercise. The argument outlives the result.
paper::Pages pagesOf(const Markbook& marks);

} // namespace sightline
