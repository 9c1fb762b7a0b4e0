#pragma once

#include <QApplication>
#include <QElapsedTimer>

#include <ctime>
#include <functional>
#include <vector>

namespace sightline {

double millisecondsOn(const QElapsedTimer& timer);
/// Qt Test's own wait sleeps between its looks, which would count as stalls.
double millisecondsUntil(const std::function<bool()>& reached);
double cpuMilliseconds(clockid_t clock);
/// The value below which this part of them lies. There is at least one.
double quantileOf(std::vector<double> values, double part);
/// The median time of some rounds of this.
double medianMilliseconds(int rounds, const std::function<void()>& work);

/// While it is watching, notes the longest that the window's thread has spent on one event.
class WatchedApplication final : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

    bool watching = false;
    double longestEvent = 0;
};

} // namespace sightline
