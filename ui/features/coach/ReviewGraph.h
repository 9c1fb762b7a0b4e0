#pragma once

#include "teach/coach/Review.h"

#include <QWidget>

namespace sightline {

/// White's winning chances through the game, with a dot on each marked move. A click or a drag picks a ply.
class ReviewGraph : public QWidget {
    Q_OBJECT

public:
    explicit ReviewGraph(QWidget* parent);

    void showVerdicts(std::vector<MoveReview> verdicts, int plies);
    void setCurrentPly(std::optional<int> ply);
    qreal xOf(int ply) const;

signals:
    void plyChosen(int ply);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QPointF pointOf(const MoveReview& verdict) const;

    std::vector<MoveReview> verdicts_;
    int plies_ = 1;
    std::optional<int> current_;
};

} // namespace sightline
