#pragma once

#include <QDate>
#include <QWidget>

#include <vector>

namespace sightline {

/// A rating at the end of each day on which it changed, the oldest first.
using RatingHistory = std::vector<std::pair<QDate, int>>;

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
