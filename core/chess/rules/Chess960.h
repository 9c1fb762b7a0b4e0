#pragma once

#include "chess/rules/Setup.h"

namespace sightline {

inline constexpr int chess960Count = 960;
inline constexpr int usualStartNumber = 518;

/// Starting position `number`, from 0 to 959, in Scharnagl's numbering.
Setup chess960Setup(int number);

/// The number of this starting position, if it is one.
std::optional<int> chess960Number(const Placement& placement);

} // namespace sightline
