#include "ui/art/PieceSet.h"

#include "notation/Names.h"

#include <QPainter>
#include <QSvgRenderer>

namespace sightline {

void PieceSet::drawVector(QPainter& painter, Piece piece, const QRectF& square) {
    const QChar side(piece.color() == Color::White ? 'w' : 'b');
    QSvgRenderer(QStringLiteral(":/pieces/classic/%1%2.svg").arg(side, QChar(letterOf(piece.type()))))
        .render(&painter, square);
}

QImage PieceSet::render(Piece piece, Size size) {
    QImage image(size.first, size.first, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    drawVector(painter, piece, image.rect());
    painter.end();
    image.setDevicePixelRatio(size.second);
    return image;
}

void PieceSet::prepareFirstBoard(qreal size, qreal pixelRatio) {
    if (prepared_.valid())
        return;
    preparedSize_ = sizeOf(size, pixelRatio);
    prepared_ = std::async(std::launch::async, [wanted = preparedSize_] {
        ByPiece<QImage> images;
        for (const Color side : bothColors)
            for (const PieceType type : allPieceTypes)
                images[side][type] = render({side, type}, wanted);
        return images;
    });
}

QPixmap PieceSet::pixmap(Piece piece, qreal size, qreal pixelRatio) {
    constexpr std::size_t sizesKept = 6; // resizing the window goes through hundreds
    const Size wanted = sizeOf(size, pixelRatio);
    if (pixmaps_.size() >= sizesKept && !pixmaps_.contains(wanted))
        pixmaps_.clear();
    QPixmap& cached = pixmaps_[wanted][piece.color()][piece.type()];
    if (cached.isNull())
        cached = QPixmap::fromImage(wanted == preparedSize_ ? prepared_.get()[piece.color()][piece.type()]
                                                            : render(piece, wanted));
    return cached;
}

void PieceSet::draw(QPainter& painter, Piece piece, const QRectF& square) {
    painter.drawPixmap(square.topLeft(), pixmap(piece, square.width(), painter.device()->devicePixelRatio()));
}

} // namespace sightline
