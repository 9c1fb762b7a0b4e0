#include "ui/art/PieceSet.h"

#include "notation/Names.h"

#include <QPainter>
#include <QSvgRenderer>

namespace sightline {

PieceSet::PieceSet() = default;
PieceSet::~PieceSet() = default;

void PieceSet::drawVector(QPainter& painter, Piece piece, const QRectF& square) {
    std::unique_ptr<QSvgRenderer>& renderer = renderers_[piece.color()][piece.type()];
    if (!renderer) {
        const QChar side(piece.color() == Color::White ? 'w' : 'b');
        renderer = std::make_unique<QSvgRenderer>(
            QStringLiteral(":/pieces/classic/%1%2.svg").arg(side, QChar(letterOf(piece.type()))));
    }
    renderer->render(&painter, square);
}

QPixmap PieceSet::pixmap(Piece piece, qreal size, qreal pixelRatio) {
    constexpr std::size_t sizesKept = 6; // resizing the window goes through hundreds
    const int pixels = std::max(1, qRound(size * pixelRatio));
    if (pixmaps_.size() >= sizesKept && !pixmaps_.contains({pixels, pixelRatio}))
        pixmaps_.clear();
    QPixmap& cached = pixmaps_[{pixels, pixelRatio}][piece.color()][piece.type()];
    if (cached.isNull()) {
        QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        drawVector(painter, piece, image.rect());
        painter.end();
        image.setDevicePixelRatio(pixelRatio);
        cached = QPixmap::fromImage(std::move(image));
    }
    return cached;
}

void PieceSet::draw(QPainter& painter, Piece piece, const QRectF& square) {
    painter.drawPixmap(square.topLeft(), pixmap(piece, square.width(), painter.device()->devicePixelRatio()));
}

} // namespace sightline
