#pragma once

#include "engine/search/Request.h"

#include <algorithm>
#include <atomic>

namespace sightline::engine {

/// Decides when one search ends. All of its threads, and the one that started it, share this.
class SearchControl {
public:
    SearchControl(const Limits& limits, Purpose purpose);

    const Limits& limits() const { return limits_; }
    Milliseconds elapsed() const;
    Progress progress() const { return {depth_, nodes_, elapsed(), movesLeft_}; }

    /// Only before the search begins.
    void limitNodes(std::uint64_t nodes) { limits_.nodes = std::min(limits_.nodes, nodes); }
    void stop() { stopped_ = true; }
    void ponderHit() { pondering_ = false; }
    void addNodes(std::uint64_t nodes) { nodes_ += nodes; }
    void noteRootMove(int depth, int movesLeft);

    bool mustStop() const;
    /// Whether the clock allows another iteration, given that this move deserves `effort` times the usual
    /// time.
    bool allowsIteration(double effort) const;

private:
    Limits limits_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::optional<Milliseconds> usualTime_, deadline_;
    std::atomic<bool> stopped_ = false;
    std::atomic<bool> pondering_;
    std::atomic<std::uint64_t> nodes_ = 0;
    std::atomic<int> depth_ = 0;
    std::atomic<int> movesLeft_ = 0;
};

} // namespace sightline::engine
