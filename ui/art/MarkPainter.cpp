#include "ui/art/MarkPainter.h"

#include "chess/rules/Direction.h"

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

QPolygonF starOf(int points, qreal outer, qreal inner) {
    QPolygonF star;
    for (int corner = 0; corner < 2 * points; ++corner)
        star << QLineF::fromPolar(corner % 2 == 0 ? outer : inner, 90 + 180.0 * corner / points).p2();
    return star;
}

/// Fills the unit square with a disc that has a light rim.
void drawRimmedDisc(QPainter& painter, QColor colour) {
    painter.setPen(QPen(halo, 0.07));
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(), 0.46, 0.46);
}

void drawSign(QPainter& painter, const QRectF& room, const QString& sign, qreal share) {
    QFont font = painter.font();
    font.setPixelSize(std::max(6, qRound(room.height() * share)));
    font.setBold(true);
    painter.save();
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(room, Qt::AlignCenter | Qt::TextDontClip, sign);
    painter.restore();
}

} // namespace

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
    const qreal radius = std::max(0.095, 3.4 / square.width());
    painter.setBrush(theme::faded(theme::ink(Ink::Blue), 0.82F));
    painter.drawEllipse(QPointF(), radius, radius);
}

void paintCaptureRing(QPainter& painter, const QRectF& square) {
    const UnitSquare unit(painter, square);
    painter.setPen(QPen(theme::faded(theme::ink(Ink::Blue), 0.82F), 0.055));
    painter.drawEllipse(QPointF(), 0.435, 0.435);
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

QRectF badgeOf(const QRectF& square) {
    const qreal side = 0.38 * square.width();
    return {square.right() - 1.03 * side, square.top() + 0.03 * side, side, side};
}

void paintBadge(QPainter& painter, const QRectF& disc, const QString& sign, QColor colour) {
    {
        const UnitSquare unit(painter, disc);
        drawRimmedDisc(painter, colour);
    }
    drawSign(painter, disc, sign, sign.size() > 1 ? 0.54 : 0.66);
}

void paintBlocked(QPainter& painter, const QRectF& disc) {
    const UnitSquare unit(painter, disc);
    drawRimmedDisc(painter, QColor(0x4B, 0x50, 0x5C));
    painter.setPen(roundPen(Qt::white, 0.15));
    painter.drawLine(QLineF(-0.21, 0, 0.21, 0));
}

void paintStar(QPainter& painter, const QRectF& square) {
    const UnitSquare unit(painter, square);
    QLinearGradient gold(0, -0.35, 0, 0.35);
    gold.setStops({{0.0, QColor(0xFF, 0xE3, 0x6B)}, {1.0, QColor(0xF5, 0xA9, 0x14)}});
    painter.translate(0, 0.03);
    painter.setPen(roundPen(QColor(0x8A, 0x55, 0x00), 0.03));
    painter.setBrush(gold);
    painter.drawPolygon(starOf(5, 0.36, 0.17));
}

void paintTick(QPainter& painter, const QRectF& disc) {
    const UnitSquare unit(painter, disc);
    drawRimmedDisc(painter, theme::ink(Ink::Green));
    painter.setPen(roundPen(Qt::white, 0.12));
    painter.drawPolyline(QPolygonF{{-0.21, 0.02}, {-0.06, 0.17}, {0.21, -0.15}});
}

void paintProbeOrigin(QPainter& painter, const QRectF& square) {
    const UnitSquare unit(painter, square);
    painter.setPen(roundPen(theme::probe, std::max(0.055, 1.6 / square.width())));
    for (int corner = 0; corner < 4; ++corner) {
        painter.drawPolyline(QPolygonF{{0.2, 0.44}, {0.44, 0.44}, {0.44, 0.2}});
        painter.rotate(90);
    }
}

void paintFootprint(QPainter& painter, const QRectF& square) {
    const UnitSquare unit(painter, square);
    const qreal radius = std::max(0.085, 4.5 / square.width());
    painter.setPen(roundPen(theme::probe, std::max(0.028, 1.4 / square.width())));
    painter.setBrush(halo);
    painter.drawPolygon(starOf(2, radius, radius));
}

void paintAttacker(QPainter& painter, const QRectF& square) {
    const UnitSquare unit(painter, square);
    painter.setPen(QPen(theme::ink(Ink::Red), std::max(0.07, 2 / square.width())));
    painter.setBrush(theme::faded(theme::ink(Ink::Red), 0.3F));
    painter.drawEllipse(QPointF(), 0.44, 0.44);
}

void paintShadow(QPainter& painter, const BoardGeometry& geometry, Bitboard squares) {
    const qreal width = std::max(1.0, std::round(geometry.squareSize / 32));
    const QColor border(0x5A, 0x58, 0x74);
    for (const Square square : squares) {
        const QRectF rect = geometry.rectOf(square);
        painter.fillRect(rect, theme::shadow);
        for (const Direction direction : rayDirections) {
            const auto neighbour = direction.from(square);
            if (!neighbour || squares.has(*neighbour))
                continue;
            // What lies within a border's width of the neighbour: an edge, or a corner that joins two.
            const QRectF near = geometry.rectOf(*neighbour).adjusted(-width, -width, width, width);
            painter.fillRect(rect & near, border);
        }
    }
}

void paintContest(QPainter& painter, const QRectF& pill, int attackers, int defenders) {
    const QRectF left(pill.topLeft(), QSizeF(pill.width() / 2, pill.height()));
    const QRectF right = left.translated(left.width(), 0);
    QLinearGradient halves(pill.topLeft(), pill.topRight());
    halves.setStops({{0.49, theme::ink(Ink::Red)}, {0.51, theme::ink(Ink::Green)}});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(halo, 1));
    painter.setBrush(halves);
    painter.drawRoundedRect(pill, pill.height() / 2.5, pill.height() / 2.5);
    painter.restore();
    drawSign(painter, left, QString::number(attackers), 0.74);
    drawSign(painter, right, QString::number(defenders), 0.74);
}

void paintHanging(QPainter& painter, const QRectF& square) {
    const UnitSquare unit(painter, square);
    painter.setPen(QPen(theme::ink(Ink::Red), std::max(0.025, 1 / square.width())));
    painter.setBrush(theme::lost().onLight);
    painter.drawPolygon(starOf(12, 0.5, 0.39));
}

void paintPinned(QPainter& painter, const QRectF& square) {
    const UnitSquare unit(painter, square);
    QPen pen = roundPen(theme::pin, std::max(0.06, 2 / square.width()));
    pen.setDashPattern({0.01, 1.72});
    painter.setPen(pen);
    painter.drawEllipse(QPointF(), 0.45, 0.45);
}

void paintLine(QPainter& painter, const BoardGeometry& geometry, Square from, Square to, Stroke stroke) {
    const UnitSquare unit(painter, geometry.rectOf(from));
    QPen pen = roundPen(theme::faded(theme::probe, 0.55F), 0.022);
    if (stroke == Stroke::Attack) {
        pen = roundPen(theme::faded(theme::ink(Ink::Red), 0.85F), 0.075);
    } else if (stroke == Stroke::Pin) {
        pen = roundPen(theme::pin, 0.06);
        pen.setDashPattern({0.01, 2.2});
    }
    painter.setPen(pen);
    painter.drawLine(QPointF(), (geometry.centreOf(to) - geometry.centreOf(from)) / geometry.squareSize);
}

void paintMark(QPainter& painter, const BoardGeometry& geometry, const Mark& mark, Weight weight) {
    const UnitSquare unit(painter, geometry.rectOf(mark.from));
    // In squares. `gap` is how far short of the centre the tip stops.
    struct Shape {
        qreal shaft, wing, gap, ring;
        float opacity;
    };
    constexpr Table<Weight, Shape, 3> shapes{{{{0.02, 0.075, 0.22, 0.04, 0.85F},
                                               {0.045, 0.16, 0.14, 0.06, 0.92F},
                                               {0.08, 0.24, 0.05, 0.075, 0.78F}}}};
    const auto [shaft, wing, gap, ring, opacity] = shapes[weight];
    const QColor ink = theme::faded(theme::ink(mark.ink), opacity);
    if (mark.isCircle()) {
        painter.setPen(QPen(ink, ring));
        painter.drawEllipse(QPointF(), 0.455, 0.455);
        return;
    }
    const QLineF line(geometry.centreOf(mark.from), geometry.centreOf(mark.to));
    const qreal tail = 0.33;
    const qreal tip = line.length() / geometry.squareSize - gap;
    const qreal neck = tip - 1.7 * wing;
    painter.rotate(-line.angle());
    painter.setBrush(ink);
    if (weight != Weight::Hair)
        painter.setPen(QPen(halo, 0)); // one pixel: a wider edge takes three times as long as the arrow
    painter.drawPolygon(QPolygonF{
        {tail, -shaft}, {neck, -shaft}, {neck, -wing}, {tip, 0}, {neck, wing}, {neck, shaft}, {tail, shaft}});
}

} // namespace sightline::marks
