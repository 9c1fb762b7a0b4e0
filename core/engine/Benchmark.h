#pragma once

#include "engine/Request.h"

namespace sightline::engine {

inline constexpr int benchmarkDepth = 12;

struct BenchmarkResult {
    /// The search's signature: it changes only when the search or the evaluation does.
    std::uint64_t nodes = 0;
    Milliseconds elapsed{0};
};

/// Searches every twelfth position of a few games that the engine plays against itself.
BenchmarkResult runBenchmark(int depth);

} // namespace sightline::engine
