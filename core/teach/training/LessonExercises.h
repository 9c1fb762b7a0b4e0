#pragma once

#include "teach/training/Curriculum.h"
#include "teach/training/Exercise.h"

#include <memory>

namespace sightline {

/// In the user's language. The lesson outlives it.
std::unique_ptr<Exercise> exerciseFor(const Lesson& lesson);

} // namespace sightline
