#pragma once

#include "ui/board/BoardScene.h"

#include <QGraphicsView>

namespace sightline {

/// Shows the scene one to one and refits it on every resize, so nothing is ever scaled and blurred.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    BoardView(PieceSet& art, QWidget* parent);

    BoardScene& board() const { return *board_; }
    QPoint centreOf(Square square) const { return mapFromScene(board_->geometry().centreOf(square)); }

signals:
    /// Positive for forwards.
    void wheelTurned(int steps);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool event(QEvent* event) override;
    void scrollContentsBy(int /*dx*/, int /*dy*/) override {}

private:
    void refit() { board_->fit(std::min(width(), height()), devicePixelRatio()); }

    BoardScene* board_;
    int wheelTravel_ = 0;
};

} // namespace sightline
