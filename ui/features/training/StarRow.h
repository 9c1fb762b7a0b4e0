#pragma once

#include <QWidget>

#include <vector>

namespace sightline {

/// Three stars side by side in `rect`, of which so many are gold.
void paintStars(QPainter& painter, const QRectF& rect, int earned);

class StarRow : public QWidget {
    Q_OBJECT

public:
    StarRow(int starSize, QWidget* parent);

    int earned() const { return earned_; }
    void setEarned(int earned);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int earned_ = 0;
};

/// A bar with a part for each exercise of a course, which shows those done and the present one.
class StepBar : public QWidget {
    Q_OBJECT

public:
    explicit StepBar(QWidget* parent);

    /// `solved` has an entry for each exercise so far. The last is the present one.
    void setSteps(int count, std::vector<bool> solved);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int count_ = 0;
    std::vector<bool> solved_;
};

} // namespace sightline
