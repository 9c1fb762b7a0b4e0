#pragma once

#include "teach/study/Markbook.h"

class QPagedPaintDevice;

namespace sightline {

/// A sign, and under it the tries and the hints.
QString cellOfWork(const std::optional<Work>& work);

/// The table, over as many pages as it needs, and then each exercise's wrong moves. Any thread may call it.
/// False if the device cannot be painted on.
bool printMarkbook(QPagedPaintDevice& device, const Markbook& marks);

} // namespace sightline
