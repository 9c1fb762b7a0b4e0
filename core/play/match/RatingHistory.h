#pragma once

#include <QDate>

#include <vector>

namespace sightline {

/// A rating at the end of each day on which it changed, the oldest first.
using RatingHistory = std::vector<std::pair<QDate, int>>;

} // namespace sightline
