#include "bench/window/Timing.h"

#include <QTimer>

#include <algorithm>
#include <cassert>

namespace sightline {

double millisecondsOn(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double millisecondsUntil(const std::function<bool()>& reached) {
    QElapsedTimer timer;
    timer.start();
    while (!reached())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return millisecondsOn(timer);
}

double cpuMilliseconds(clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

double quantileOf(std::vector<double> values, double part) {
    assert(!values.empty());
    std::ranges::sort(values);
    return values[std::min(values.size() - 1,
                           static_cast<std::size_t>(part * static_cast<double>(values.size())))];
}

double medianMilliseconds(int rounds, const std::function<void()>& work) {
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        work();
        times.push_back(millisecondsOn(timer));
    }
    return quantileOf(times, 0.5);
}

bool WatchedApplication::notify(QObject* receiver, QEvent* event) {
    static thread_local int depth = 0;
    if (!watching || depth > 0)
        return QApplication::notify(receiver, event);
    ++depth;
    const double start = cpuMilliseconds(CLOCK_THREAD_CPUTIME_ID);
    const bool handled = QApplication::notify(receiver, event);
    longestEvent = std::max(longestEvent, cpuMilliseconds(CLOCK_THREAD_CPUTIME_ID) - start);
    --depth;
    return handled;
}

} // namespace sightline
