#include "app/cli/TerminalProgress.h"

#include "data/platform/Handles.h"

#include <utility>

namespace sightline::cli {

TerminalProgress::TerminalProgress() {
    if (!isTerminal(stderr))
        return;
    painter_ = std::jthread([this](const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        while (!stopped_.wait_for(lock, stop, std::chrono::milliseconds(200),
                                  [&stop] { return stop.stop_requested(); })) {
            std::fprintf(stderr, "\rreading: %3.0f%%", 100 * progress_.fraction());
            shown_ = true;
        }
    });
}

TerminalProgress::~TerminalProgress() {
    painter_ = {};
    clearLine();
}

void TerminalProgress::clearLine() {
    const std::lock_guard lock(mutex_);
    if (std::exchange(shown_, false))
        std::fputs("\r             \r", stderr);
}

} // namespace sightline::cli
