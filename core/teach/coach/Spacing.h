#pragma once

#include <QDate>

namespace sightline {

/// When something comes back: tomorrow after a miss, and after longer and longer while it is answered
/// rightly.
struct Spacing {
    /// Right answers in a row.
    int streak = 0;
    QDate due;

    void record(bool right, QDate today);
};

} // namespace sightline
