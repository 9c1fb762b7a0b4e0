#pragma once

#include "ui/art/BoardViewState.h"
#include "ui/board/PieceLayer.h"

#include <QGraphicsScene>

namespace sightline {

/// Draws a BoardViewState and reports what the pointer does, square by square. It knows no rules.
class BoardScene : public QGraphicsScene {
    Q_OBJECT

public:
    BoardScene(PieceSet& art, QObject* parent);

    void show(BoardViewState state, PieceLayer::Motion motion);
    void fit(qreal side, qreal pixelRatio);

    const BoardViewState& state() const { return state_; }
    const BoardGeometry& geometry() const { return geometry_; }
    const PieceLayer& pieces() const { return pieces_; }

    /// The keyboard's cursor, which stands in for the pointer.
    std::optional<Square> cursor() const { return cursor_; }
    void setCursor(std::optional<Square> square);
    void click(Square square);
    /// Starts an arrow at the cursor, or ends it there.
    void toggleSketch();
    void pointerLeft() { hover(std::nullopt); }

signals:
    void pressed(sightline::Square square);
    /// A click that only trembled is released on the square where it was pressed. None is off the board.
    void released(std::optional<sightline::Square> square);
    void hovered(std::optional<sightline::Square> square);
    void cancelled();
    /// By the right button, with no piece selected.
    void markDrawn(sightline::Mark mark);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;

private:
    class MarkLayer;
    struct Press {
        QPointF point;
        Square square;
        bool dragging = false;
    };

    void hover(std::optional<Square> square);
    void settlePieces(PieceLayer::Motion motion) { pieces_.show(state_.pieces, geometry_, motion); }

    PieceSet& art_;
    BoardViewState state_;
    BoardGeometry geometry_;
    PieceLayer::Motion motion_ = PieceLayer::Motion::Jump;
    PieceLayer pieces_;
    MarkLayer* marks_;
    std::optional<Press> press_;
    std::optional<Mark> sketch_;
    std::optional<Square> hovered_;
    std::optional<Square> cursor_;
};

} // namespace sightline
