#pragma once

#include "chess/rules/Piece.h"

#include <QFuture>
#include <QPixmap>

#include <map>
#include <optional>

namespace sightline {

/// The twelve pieces, rendered at exactly the size that they are shown.
class PieceSet {
public:
    /// For the whole program: an empty name, "simple", or a folder's path. One with a problem gives the
    /// classic set.
    static void choose(const QString& name);
    /// A sentence for the user, if this set cannot be used.
    static std::optional<QString> problemWith(const QString& name);

    /// From a cached picture at the painter's pixel ratio.
    void draw(QPainter& painter, Piece piece, const QRectF& square);
    /// Fine enough for a printer. Any thread gets the same image each time, so a PDF holds it only once.
    static QImage printImage(Piece piece);
    /// As shapes, for SVG.
    static void drawVector(QPainter& painter, Piece piece, const QRectF& square);
    QPixmap pixmap(Piece piece, qreal size, qreal pixelRatio);

    /// Starts rendering the first board's pieces on another core, while the window is still being shown.
    void prepareFirstBoard(qreal size, qreal pixelRatio);

private:
    template <class Value>
    using ByPiece = ByColor<ByPieceType<Value>>;
    using Size = std::pair<int, qreal>; // in device pixels, with the pixel ratio

    static Size sizeOf(qreal size, qreal pixelRatio) {
        return {std::max(1, qRound(size * pixelRatio)), pixelRatio};
    }
    static QImage render(Piece piece, Size size);

    std::map<Size, ByPiece<QPixmap>> pixmaps_;
    int cachedChoice_ = 0;
    Size preparedSize_;
    std::optional<QFuture<ByPiece<QImage>>> prepared_;
};

} // namespace sightline
