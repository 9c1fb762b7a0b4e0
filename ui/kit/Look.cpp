#include "ui/kit/Look.h"

#include "ui/art/Theme.h"
#include "ui/kit/Widgets.h"

#include <QApplication>
#include <QPainter>
#include <QPixmapCache>

namespace sightline::look {
namespace {

const Colours lightColours{.canvas = QRgb{0xF4F0E9},
                           .card = QRgb{0xFFFFFF},
                           .line = QRgb{0xE0D9CD},
                           .text = QRgb{0x29242B},
                           .accent = QRgb{0x5B47B5},
                           .onAccent = QRgb{0xFFFFFF},
                           .rail = QRgb{0x2B2536},
                           .onRail = QRgb{0xF4F0E9},
                           .good = QRgb{0x1F7A3A},
                           .bad = QRgb{0xBE2626}};
const Colours darkColours{.canvas = QRgb{0x1D1B22},
                          .card = QRgb{0x29262F},
                          .line = QRgb{0x3D3946},
                          .text = QRgb{0xEEEAF2},
                          .accent = QRgb{0xB0A0FA},
                          .onAccent = QRgb{0x1B1433},
                          .rail = QRgb{0x131117},
                          .onRail = QRgb{0xEEEAF2},
                          .good = QRgb{0x7ED494},
                          .bad = QRgb{0xFF8F85}};
const Colours contrastColours{.canvas = QRgb{0x000000},
                              .card = QRgb{0x000000},
                              .line = QRgb{0xD0D0D0},
                              .text = QRgb{0xFFFFFF},
                              .accent = QRgb{0xFFE000},
                              .onAccent = QRgb{0x000000},
                              .rail = QRgb{0x1C1C1C},
                              .onRail = QRgb{0xFFFFFF},
                              .good = QRgb{0x70FF90},
                              .bad = QRgb{0xFF9A90}};

Shade chosenShade = Shade::Light;

QPalette paletteOf(const Colours& from) {
    QPalette palette(from.card, from.canvas);
    palette.setColor(QPalette::Base, from.card);
    palette.setColor(QPalette::AlternateBase, theme::faded(from.text, 0.03F));
    palette.setColor(QPalette::ToolTipBase, from.card);
    palette.setColor(QPalette::Highlight, from.accent);
    palette.setColor(QPalette::HighlightedText, from.onAccent);
    palette.setColor(QPalette::Link, from.accent);
    palette.setColor(QPalette::LinkVisited, from.accent);
    palette.setColor(QPalette::BrightText, from.bad);
    palette.setColor(QPalette::Mid, from.line);
    palette.setColor(QPalette::PlaceholderText, from.muted());
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, from.text);
        palette.setColor(QPalette::Disabled, role, QColor(0x94, 0x8F, 0x96));
    }
    return palette;
}

} // namespace

QFont font(Type type) {
    struct Setting {
        qreal scale;
        QFont::Weight weight;
    };
    constexpr Table<Type, Setting, 6> settings{{{{0.88, QFont::Normal},
                                                 {1, QFont::Normal},
                                                 {1, QFont::DemiBold},
                                                 {1.16, QFont::Normal},
                                                 {1.22, QFont::DemiBold},
                                                 {1.7, QFont::Bold}}}};
    QFont chosen = scaledFont(QApplication::font(), settings[type].scale);
    chosen.setWeight(settings[type].weight);
    return chosen;
}

QColor Colours::muted() const {
    return theme::faded(text, chosenShade == Shade::HighContrast ? 0.9F : 0.66F);
}

QColor Colours::hover() const {
    return theme::faded(text, chosenShade == Shade::HighContrast ? 0.22F : 0.07F);
}

QColor Colours::wash() const {
    return theme::faded(accent, chosenShade == Shade::Light ? 0.13F : 0.2F);
}

void choose(Shade shade) {
    chosenShade = shade;
    QApplication::setPalette(paletteOf(colours()));
}

Shade shade() {
    return chosenShade;
}

const Colours& colours() {
    switch (chosenShade) {
    case Shade::Dark: return darkColours;
    case Shade::HighContrast: return contrastColours;
    case Shade::Light: break;
    }
    return lightColours;
}

namespace {

void drawRounded(QPainter& painter, const QRectF& rect, qreal radius, const QColor& fill,
                 const QColor& outline) {
    const qreal inset = outline.isValid() ? 0.5 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.isValid() ? QPen(outline) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

/// The four corners, round a cross of one pixel that has the colours of all the rest.
QPixmap cornersOf(int radius, int pixelRatio, const QColor& fill, const QColor& outline) {
    const QString key = QString::asprintf("corners %d %d %x %x", radius, pixelRatio, fill.rgba(),
                                          outline.isValid() ? outline.rgba() : 0);
    QPixmap corners;
    if (QPixmapCache::find(key, &corners))
        return corners;
    const int side = 2 * (radius + 1) + 1;
    corners = QPixmap(QSize(side, side) * pixelRatio);
    corners.setDevicePixelRatio(pixelRatio);
    corners.fill(Qt::transparent);
    QPainter painter(&corners);
    drawRounded(painter, QRectF(0, 0, side, side), radius, fill, outline);
    painter.end();
    QPixmapCache::insert(key, corners);
    return corners;
}

/// Plain copies and fills. Stretching the cross instead would take Qt several times as long.
void drawFromCorners(QPainter& painter, const QRect& box, int edge, const QPixmap& corners) {
    const int ratio = qRound(corners.devicePixelRatio());
    const QImage picture = corners.toImage();
    const QColor inside = picture.pixelColor(edge * ratio, edge * ratio);
    const QColor border = picture.pixelColor(edge * ratio, 0);
    const QRect core = box.adjusted(edge, edge, -edge, -edge);
    painter.fillRect(box.adjusted(edge, 1, -edge, -1), inside);
    for (const int east : {0, 1}) {
        const int left = east == 0 ? box.left() : core.right() + 1;
        painter.fillRect(QRect(left + 1 - east, core.top(), edge - 1, core.height()), inside);
        painter.fillRect(QRect(east == 0 ? box.left() : box.right(), core.top(), 1, core.height()), border);
        painter.fillRect(QRect(core.left(), east == 0 ? box.top() : box.bottom(), core.width(), 1), border);
        for (const int south : {0, 1})
            painter.drawPixmap(QPoint(left, south == 0 ? box.top() : core.bottom() + 1), corners,
                               QRect(QPoint(east, south) * (edge + 1) * ratio, QSize(edge, edge) * ratio));
    }
}

} // namespace

/// Smoothing is slow, so on the screen's own grid the corners are drawn once.
void paintRounded(QPainter& painter, const QRectF& rect, qreal radius, const QColor& fill,
                  const QColor& outline) {
    const qreal ratio = painter.device()->devicePixelRatio();
    const int edge = qRound(radius) + 1;
    const bool onGrid = painter.device()->devType() == QInternal::Widget &&
                        painter.transform().type() <= QTransform::TxTranslate && ratio == qRound(ratio) &&
                        rect == rect.toRect() && radius == edge - 1;
    if (!onGrid || std::min(rect.width(), rect.height()) <= 2 * edge)
        return drawRounded(painter, rect, radius, fill, outline);
    drawFromCorners(painter, rect.toRect(), edge, cornersOf(edge - 1, qRound(ratio), fill, outline));
}

void paintCard(QPainter& painter, const QRectF& rect) {
    paintRounded(painter, rect, cardRadius, colours().card, colours().line);
}

} // namespace sightline::look
