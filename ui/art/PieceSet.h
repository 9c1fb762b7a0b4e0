#pragma once

#include "rules/Piece.h"

#include <QPixmap>

#include <map>
#include <memory>

class QSvgRenderer;

namespace sightline {

/// The twelve pieces, parsed on first use and rendered at exactly the size that they are shown.
class PieceSet {
public:
    PieceSet();
    ~PieceSet();

    /// From a cached picture at the painter's pixel ratio.
    void draw(QPainter& painter, Piece piece, const QRectF& square);
    /// As shapes, for SVG and print.
    void drawVector(QPainter& painter, Piece piece, const QRectF& square);
    QPixmap pixmap(Piece piece, qreal size, qreal pixelRatio);

private:
    template <class Value>
    using ByPiece = ByColor<ByPieceType<Value>>;

    ByPiece<std::unique_ptr<QSvgRenderer>> renderers_;
    std::map<std::pair<int, qreal>, ByPiece<QPixmap>> pixmaps_; // by size in device pixels, and pixel ratio
};

} // namespace sightline
