#pragma once

#include "engine/hosting/Deadlines.h"

#include <QTimer>

namespace sightline {

/// Whether an engine is loading: from its start, or from new options, until it shows that it is ready. It
/// tells when that has taken long, and when it is over, always from the event loop.
class SlowStart : public QObject {
    Q_OBJECT

public:
    /// `isAwaited` says whether anybody is waiting for the engine just now.
    SlowStart(Deadlines::Time patience, std::function<bool()> isAwaited);

    bool isLoading() const { return loading_; }
    void setLoading(bool loading);
    /// Nobody waits for now, although the engine may still be loading.
    void endWait();

signals:
    void changed(bool waiting);

private:
    Deadlines::Time patience_;
    bool loading_ = false;
    bool told_ = false;
    QTimer nextNotice_;
};

} // namespace sightline
