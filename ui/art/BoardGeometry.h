#pragma once

#include "chess/rules/Square.h"

#include <QRectF>

#include <cmath>

namespace sightline {

/// Where the squares lie. The board's top left corner is at (0, 0).
struct BoardGeometry {
    qreal squareSize = 64;
    Color bottom = Color::White;

    /// The largest board within `side` whose squares are a whole number of device pixels, and so sharp.
    static BoardGeometry fitting(qreal side, qreal pixelRatio, Color bottom) {
        return {std::max(1.0, std::floor(side * pixelRatio / 8)) / pixelRatio, bottom};
    }

    QRectF rect() const { return {0, 0, 8 * squareSize, 8 * squareSize}; }
    QRectF rectOf(Square square) const {
        return {rankFrom(bottom, square.file()) * squareSize, rankFrom(!bottom, square.rank()) * squareSize,
                squareSize, squareSize};
    }
    QPointF centreOf(Square square) const { return rectOf(square).center(); }
    std::optional<Square> squareAt(QPointF point) const {
        const auto cell = [this](qreal distance) {
            return static_cast<int>(std::floor(distance / squareSize));
        };
        return Square::ifOnBoard(rankFrom(bottom, cell(point.x())), rankFrom(!bottom, cell(point.y())));
    }

    bool operator==(const BoardGeometry&) const = default;
};

} // namespace sightline
