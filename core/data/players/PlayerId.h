#pragma once

#include <cstdint>

namespace sightline {

/// Stands for a player whatever their name becomes, and names their folder.
enum class PlayerId : std::uint32_t { First = 1 };

} // namespace sightline
