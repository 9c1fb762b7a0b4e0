#pragma once

#include <atomic>
#include <cstddef>

namespace sightline {

/// Shared between long work and the thread that watches it.
class Progress {
public:
    void report(std::size_t done, std::size_t total) {
        fraction_ = total == 0 ? 0.0 : static_cast<double>(done) / static_cast<double>(total);
    }
    double fraction() const { return fraction_; }

    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_; }

private:
    std::atomic<double> fraction_ = 0.0;
    std::atomic<bool> cancelled_ = false;
};

} // namespace sightline
