#pragma once

#include "ui/art/BoardGeometry.h"
#include "ui/art/PieceSet.h"

#include <QGraphicsItem>
#include <QVariantAnimation>

namespace sightline {

class PieceItem final : public QGraphicsItem {
public:
    PieceItem(PieceSet& art, Piece piece) : art_(art), piece_(piece) {}

    Piece piece() const { return piece_; }
    void setPiece(Piece piece);
    void setSize(qreal size);

    QRectF boundingRect() const override { return {0, 0, size_, size_}; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    PieceSet& art_;
    Piece piece_;
    qreal size_ = 0;
};

/// The scene's pieces. It compares each placement with the last and glides whatever has moved, so it needs to
/// know no moves, and a new placement simply takes over from wherever the pieces are.
class PieceLayer {
public:
    enum class Motion : std::uint8_t { Glide, Jump };

    PieceLayer(QGraphicsScene& scene, PieceSet& art);

    void show(const Placement& placement, const BoardGeometry& geometry, Motion motion);

    /// Holds the piece on `square` under the pointer until letGo().
    void carry(Square square, QPointF pointer);
    /// The next show() sends it to its square.
    void letGo() { carried_ = nullptr; }

    const PieceItem* itemOn(Square square) const { return items_[square].get(); }
    bool isGliding() const { return glide_.state() == QAbstractAnimation::Running; }

private:
    struct Flight {
        PieceItem* item;
        QPointF from, to;
    };

    void reassign(const Placement& placement);
    void advance(qreal fraction);

    QGraphicsScene& scene_;
    PieceSet& art_;
    BySquare<std::unique_ptr<PieceItem>> items_;
    std::vector<std::unique_ptr<PieceItem>> leaving_;
    std::vector<Flight> flights_;
    PieceItem* carried_ = nullptr;
    QVariantAnimation glide_;
};

} // namespace sightline
