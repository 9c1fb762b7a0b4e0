#pragma once

#include "chess/sight/Inquiry.h"
#include "ui/board/Presentation.h"

#include <QTimer>

namespace sightline {

class Settings;

/// Shows an inquiry's probes walking the board, a square at a time.
class ProbeRun : public QObject {
    Q_OBJECT

public:
    ProbeRun(const Settings& settings, QObject* parent);

    void start(Inquiry inquiry);
    void clear();
    void replay();
    /// One square further, and then it waits. After the last square it begins again.
    void step();
    void togglePause();

    bool isShown() const { return inquiry_.has_value(); }
    bool isWalking() const { return timer_->isActive(); }
    void present(Presentation& shown) const;

signals:
    void changed();

private:
    void advance();
    void takePace();
    bool hasArrived() const { return !inquiry_ || step_ >= inquiry_->steps(); }

    const Settings& settings_;
    QTimer* timer_;
    std::optional<Inquiry> inquiry_;
    std::size_t step_ = 0;
};

} // namespace sightline
