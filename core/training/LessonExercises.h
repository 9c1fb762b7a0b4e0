#pragma once

#include "training/Curriculum.h"
#include "training/Exercise.h"

#include <memory>

namespace sightline {

/// In the user's language. The lesson outlives it.
std::unique_ptr<Exercise> exerciseFor(const Lesson& lesson);

} // namespace sightline
