#pragma once

#include <iosfwd>

namespace sightline::bench {

/// Fits the evaluation's weights to the samples by gradient descent, starting from the present ones, and
/// writes a new core/engine/search/Weights.h. The loss goes to standard error.
void tune(std::istream& samples, int epochs, std::ostream& header);

} // namespace sightline::bench
