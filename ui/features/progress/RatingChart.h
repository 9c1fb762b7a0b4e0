#pragma once

#include "play/match/RatingHistory.h"

#include <QWidget>

namespace sightline {

/// A rating over time, with its present figure.
class RatingChart : public QWidget {
    Q_OBJECT

public:
    /// The history is not empty.
    explicit RatingChart(RatingHistory history);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    RatingHistory history_;
};

} // namespace sightline
