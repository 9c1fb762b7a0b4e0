#include "engine/hosting/SlowStart.h"

#include <utility>

namespace sightline {

SlowStart::SlowStart(Deadlines::Time patience, std::function<bool()> isAwaited) : patience_(patience) {
    nextNotice_.setSingleShot(true);
    connect(&nextNotice_, &QTimer::timeout, this, [this, awaited = std::move(isAwaited)] {
        const bool waiting = loading_ && awaited();
        if (std::exchange(told_, waiting) != waiting)
            emit changed(waiting);
    });
}

void SlowStart::setLoading(bool loading) {
    loading_ = loading;
    if (!loading)
        endWait();
    else if (!nextNotice_.isActive())
        nextNotice_.start(patience_);
}

void SlowStart::endWait() {
    if (told_)
        nextNotice_.start(0);
    else
        nextNotice_.stop();
}

} // namespace sightline
