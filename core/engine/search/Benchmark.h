#pragma once

#include "engine/search/Request.h"

namespace sightline::engine {

inline constexpr int benchmarkDepth = 12;

struct BenchmarkResult {
    /// The search's signature: it changes only when the search or the evaluation does.
    std::uint64_t nodes = 0;
    Milliseconds elapsed{0};
};

/// The engine plays a few games against itself, searching every twelfth position to `depth`.
BenchmarkResult runBenchmark(int depth);

} // namespace sightline::engine
