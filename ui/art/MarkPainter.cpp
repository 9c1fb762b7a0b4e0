#include "ui/art/MarkPainter.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace sightline::marks {
namespace {

constexpr QColor halo(255, 255, 255, 215);

/// Lets a shape be drawn in a square whose side is 1 and whose centre is the origin.
class UnitSquare {
public:
    UnitSquare(QPainter& painter, const QRectF& square) : painter_(painter) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(square.center());
        painter.scale(square.width(), square.height());
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::NoBrush);
    }
    ~UnitSquare() { painter_.restore(); }
    Q_DISABLE_COPY_MOVE(UnitSquare)

private:
    QPainter& painter_;
};

QPen roundPen(QColor color, qreal width) {
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void drawPip(QPainter& painter, QPointF centre, qreal radius, Color side) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::faded(theme::sides[!side], 0.7F), 0.9));
    painter.setBrush(theme::sides[side]);
    painter.drawEllipse(centre, radius, radius);
    painter.restore();
}

/// A threat map has a hundred of these, and copying one is far quicker than drawing it.
void paintPip(QPainter& painter, QPointF centre, qreal radius, Color side) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster)
        return drawPip(painter, centre, radius, side);
    struct Sprite {
        qreal radius = 0;
        QImage image;
    };
    thread_local ByColor<Sprite> sprites;
    Sprite& sprite = sprites[side];
    const qreal ratio = painter.device()->devicePixelRatio();
    const int pixels = 2 * static_cast<int>((radius + 2) * ratio);
    const QPointF middle(pixels / ratio / 2, pixels / ratio / 2);
    if (sprite.radius != radius || sprite.image.devicePixelRatio() != ratio) {
        sprite = {radius, QImage(pixels, pixels, QImage::Format_ARGB32_Premultiplied)};
        sprite.image.setDevicePixelRatio(ratio);
        sprite.image.fill(Qt::transparent);
        QPainter onSprite(&sprite.image);
        drawPip(onSprite, middle, radius, side);
    }
    painter.drawImage(centre - middle, sprite.image);
}

} // namespace

void paintSafe(QPainter& painter, const QRectF& square, QColor tint) {
    painter.fillRect(square, tint);
    const UnitSquare unit(painter, square);
    painter.setPen(QPen(theme::faded(theme::ink(Ink::Green), 0.85F), std::max(0.036, 1.2 / square.width())));
    painter.drawRoundedRect(QRectF(-0.43, -0.43, 0.86, 0.86), 0.17, 0.17);
}

void paintThreatened(QPainter& painter, const QRectF& square, QColor tint, Danger danger) {
    painter.fillRect(square, tint);
    const UnitSquare unit(painter, square);
    const qreal inner = 0.5 - (danger == Danger::Grave ? std::max(0.27, 7 / square.width())
                                                       : std::max(0.15, 4.5 / square.width()));
    painter.setBrush(danger == Danger::Grave ? theme::ink(Ink::Red).darker(118) : theme::ink(Ink::Red));
    for (const qreal x : {-1.0, 1.0})
        for (const qreal y : {-1.0, 1.0})
            painter.drawConvexPolygon(QPolygonF{{x / 2, y / 2}, {x * inner, y / 2}, {x / 2, y * inner}});
}

void paintLegalDot(QPainter& painter, const QRectF& square) {
    const UnitSquare unit(painter, square);
    const qreal radius = std::max(0.135, 3.6 / square.width());
    painter.setBrush(halo);
    painter.drawEllipse(QPointF(), radius + 0.03, radius + 0.03);
    painter.setBrush(theme::ink(Ink::Blue));
    painter.drawEllipse(QPointF(), radius, radius);
}

void paintCaptureRing(QPainter& painter, const QRectF& square) {
    const UnitSquare unit(painter, square);
    painter.setPen(QPen(theme::ink(Ink::Blue), 0.075));
    painter.drawEllipse(QPointF(), 0.425, 0.425);
}

void paintForbiddenCross(QPainter& painter, const QRectF& square) {
    const UnitSquare unit(painter, square);
    const qreal arm = std::max(0.12, 3.2 / square.width());
    for (const QPen& pen :
         {roundPen(halo, 1.15 * arm), roundPen(theme::ink(Ink::Red).darker(135), 0.65 * arm)}) {
        painter.setPen(pen);
        painter.drawLine(QLineF(-arm, -arm, arm, arm));
        painter.drawLine(QLineF(-arm, arm, arm, -arm));
    }
}

void paintCheck(QPainter& painter, const QRectF& square) {
    QRadialGradient glow(square.center(), 0.68 * square.width());
    glow.setStops(
        {{0.0, QColor(255, 40, 30)}, {0.45, QColor(235, 30, 25, 225)}, {1.0, QColor(200, 20, 20, 0)}});
    painter.fillRect(square, glow);
}

void paintCursor(QPainter& painter, const QRectF& square) {
    const UnitSquare unit(painter, square);
    for (const QPen& pen : {roundPen(Qt::white, 0.12), roundPen(Qt::black, 0.06)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(QRectF(-0.44, -0.44, 0.88, 0.88), 0.06, 0.06);
    }
}

void paintAskedFrame(QPainter& painter, const QRectF& square) {
    const UnitSquare unit(painter, square);
    painter.setPen(QPen(theme::ink(Ink::Blue), 0.1, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(QRectF(-0.45, -0.45, 0.9, 0.9));
}

void paintControl(QPainter& painter, const QRectF& square, Color side, int count) {
    const qreal radius = std::max(0.055 * square.width(), 2.8);
    const qreal corner = (side == Color::White ? 1 : -1) * (0.46 * square.width() - radius);
    for (int pip = 0; pip < std::min(count, 6); ++pip)
        paintPip(painter,
                 square.center() + QPointF(-corner, corner - std::copysign(2.5 * radius * pip, corner)),
                 radius, side);
}

void paintHanging(QPainter& painter, const QRectF& square) {
    const UnitSquare unit(painter, square);
    constexpr int points = 24;
    QPolygonF burst;
    for (int point = 0; point < points; ++point)
        burst << QLineF::fromPolar(point % 2 == 0 ? 0.5 : 0.39, 360.0 * point / points).p2();
    painter.setPen(QPen(theme::ink(Ink::Red), std::max(0.025, 1 / square.width())));
    painter.setBrush(theme::lost().onLight);
    painter.drawPolygon(burst);
}

void paintPinned(QPainter& painter, const QRectF& square) {
    const UnitSquare unit(painter, square);
    QPen pen = roundPen(theme::pin, std::max(0.06, 2 / square.width()));
    pen.setDashPattern({0.01, 1.72});
    painter.setPen(pen);
    painter.drawEllipse(QPointF(), 0.45, 0.45);
}

void paintLine(QPainter& painter, const BoardGeometry& geometry, const Mark& line, Stroke stroke) {
    const UnitSquare unit(painter, geometry.rectOf(line.from));
    QPen pen = roundPen(theme::faded(theme::ink(line.ink), 0.75F), line.ink == Ink::Red ? 0.075 : 0.035);
    if (stroke == Stroke::Dotted) {
        pen = roundPen(theme::pin, 0.085);
        pen.setDashPattern({0.01, 1.9});
    }
    painter.setPen(pen);
    const QPointF end = (geometry.centreOf(line.to) - geometry.centreOf(line.from)) / geometry.squareSize;
    painter.drawLine(QPointF(), end);
    painter.setBrush(pen.color());
    painter.setPen(Qt::NoPen);
    painter.drawEllipse(end, 0.075, 0.075);
}

void paintMark(QPainter& painter, const BoardGeometry& geometry, const Mark& mark, Weight weight) {
    const UnitSquare unit(painter, geometry.rectOf(mark.from));
    const bool bold = weight == Weight::Bold;
    const QColor ink = theme::faded(theme::ink(mark.ink), bold ? 0.78F : 0.92F);
    if (mark.isCircle()) {
        painter.setPen(QPen(ink, bold ? 0.075 : 0.06));
        painter.drawEllipse(QPointF(), 0.455, 0.455);
        return;
    }
    const QLineF line(geometry.centreOf(mark.from), geometry.centreOf(mark.to));
    const qreal tail = 0.33;
    const qreal tip = line.length() / geometry.squareSize - (bold ? 0.05 : 0.14);
    const qreal shaft = bold ? 0.08 : 0.045;
    const qreal wing = bold ? 0.24 : 0.16;
    const qreal neck = tip - 1.7 * wing;
    painter.rotate(-line.angle());
    painter.setBrush(ink);
    if (!bold)
        painter.setPen(roundPen(halo, 0.016));
    painter.drawPolygon(QPolygonF{
        {tail, -shaft}, {neck, -shaft}, {neck, -wing}, {tip, 0}, {neck, wing}, {neck, shaft}, {tail, shaft}});
}

} // namespace sightline::marks
