#pragma once

#include "data/storage/Progress.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace sightline::cli {

/// Shows a percentage on standard error while it lives, if that is a terminal.
class TerminalProgress {
public:
    TerminalProgress();
    ~TerminalProgress();
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;

    Progress& progress() { return progress_; }
    /// Call before printing anything else.
    void clearLine();

private:
    Progress progress_;
    std::mutex mutex_;
    std::condition_variable_any stopped_;
    bool shown_ = false;
    std::jthread painter_;
};

} // namespace sightline::cli
