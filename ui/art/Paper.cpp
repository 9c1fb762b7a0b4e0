#include "ui/art/Paper.h"

#include "ui/art/BoardGeometry.h"
#include "ui/art/MarkPainter.h"
#include "ui/art/PieceSet.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPainterPath>
#include <QPdfWriter>

namespace sightline::paper {

QSize usePaperUnits(QPainter& painter) {
    const QPaintDevice& device = *painter.device();
    const qreal scale = qreal(device.logicalDpiX()) / unitsPerInch;
    painter.scale(scale, scale);
    return QSize(device.width(), device.height()) / scale;
}

QFont font(int size, bool bold) {
    QFont made;
    made.setPixelSize(size);
    made.setBold(bold);
    made.setHintingPreference(QFont::PreferNoHinting); // so that widths hold at the printer's resolution
    made.setStyleStrategy(
        QFont::PreferNoShaping); // or a PDF's text lacks the signs that a font swaps for others
    return made;
}

void paintDiagram(QPainter& painter, const QRectF& area, const Position& position, Color bottom) {
    if (painter.hasClipping() && !painter.clipBoundingRect().intersects(area))
        return;
    const BoardGeometry board{area.width() / 9.2, bottom};
    const qreal edge = board.squareSize * 0.5;
    painter.save();
    painter.translate(area.left() + edge, area.top() + edge / 2);
    QPainterPath dark;
    for (const Square square : Bitboard::all())
        if (!square.isLight())
            dark.addRect(board.rectOf(square));
    painter.fillPath(dark, QColor(0xC4, 0xC4, 0xC4));
    painter.setRenderHints(QPainter::LosslessImageRendering | QPainter::SmoothPixmapTransform);
    // A painter shrinks an image too coarsely for a preview. A PDF keeps each piece once, at its full size.
    const bool isPreview = painter.device()->devType() == QInternal::Image;
    const int pixels = qRound(painter.deviceTransform().m11() * board.squareSize);
    for (const Square square : position.occupied()) {
        const QImage piece = PieceSet::printImage(position.at(square));
        painter.drawImage(board.rectOf(square),
                          isPreview ? piece.scaledToWidth(pixels, Qt::SmoothTransformation) : piece);
    }
    painter.setPen(QPen(Qt::black, 1.2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(board.rect());

    painter.setFont(font(qRound(board.squareSize * 0.38)));
    for (int index = 0; index < 8; ++index) {
        const Square square(index, index);
        const QRectF cell = board.rectOf(square);
        painter.drawText(QRectF(-edge, cell.top(), edge, cell.height()), Qt::AlignCenter,
                         QChar::fromLatin1(square.rankDigit()));
        painter.drawText(QRectF(cell.left(), board.rect().bottom(), cell.width(), edge * 1.2),
                         Qt::AlignCenter, QChar::fromLatin1(square.fileLetter()));
    }

    const Color mover = position.sideToMove();
    const qreal radius = board.squareSize * 0.22;
    painter.setBrush(mover == Color::White ? Qt::white : Qt::black);
    painter.drawEllipse(
        QPointF(board.rect().right() + 1.8 * radius, board.centreOf(Square(0, rankFrom(mover, 0))).y()),
        radius, radius);
    painter.restore();
}

void paintMarks(QPainter& painter, const QRectF& area, const std::vector<Mark>& marks, Color bottom) {
    const BoardGeometry board{area.width() / 9.2, bottom};
    painter.save();
    painter.translate(area.left() + board.squareSize / 2, area.top() + board.squareSize / 4);
    for (const Mark& mark : marks)
        marks::paintMark(painter, board, mark, marks::Weight::Bold);
    painter.restore();
}

QPageLayout usualPage() {
    const bool american = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    return {QPageSize(american ? QPageSize::Letter : QPageSize::A4), QPageLayout::Portrait, margins,
            QPageLayout::Millimeter};
}

bool print(QPagedPaintDevice& device, const Pages& pages) {
    QPainter painter;
    if (!painter.begin(&device))
        return false;
    pages(painter, usePaperUnits(painter), [&device] { device.newPage(); });
    return painter.end();
}

Preview previewOf(const Pages& pages, int width) {
    constexpr int mostPictures = 6;
    const QRect whole = usualPage().fullRectPixels(unitsPerInch);
    const QRect room = usualPage().paintRectPixels(unitsPerInch);
    const qreal scale = qreal(width) / whole.width();
    QImage picture(whole.size() * scale, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(scale, scale);
    painter.translate(room.topLeft());
    Preview preview;
    const auto endPage = [&] {
        if (++preview.pageCount <= mostPictures)
            preview.pictures.push_back(picture.copy());
        if (preview.pageCount < mostPictures)
            picture.fill(Qt::white);
        else
            painter.setClipRect(QRect()); // the other pages are only counted
    };
    pages(painter, room.size(), endPage);
    endPage();
    return preview;
}

QByteArray pdfOf(const std::function<bool(QPagedPaintDevice&)>& print) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator(QStringLiteral("Sightline"));
    writer.setPageLayout(usualPage());
    return print(writer) ? buffer.data() : QByteArray();
}

} // namespace sightline::paper
