#include "ui/features/training/Guide.h"

#include "ui/kit/Look.h"

#include <QPainter>
#include <QPainterPath>
#include <QVBoxLayout>

namespace sightline {
namespace {

constexpr int bubbleTail = 12;
constexpr int largestGuideInLines = 13;

} // namespace

Guide::Guide(QWidget* parent) : QAbstractButton(parent) {
    setText(tr("Say it again"));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Guide::setMood(Mood mood) {
    mood_ = mood;
    update();
}

QSize Guide::minimumSizeHint() const {
    return QSize(3, 3) * fontMetrics().height();
}

void Guide::paintEvent(QPaintEvent* /*event*/) {
    // In steps, so that few sizes of the picture are ever kept.
    const int line = fontMetrics().height();
    const int side = std::min({width() / line, height() / line, largestGuideInLines}) * line;
    QPainter painter(this);
    if (hasFocus())
        look::paintRounded(painter, QRect(0, 0, side, side), look::cardRadius, Qt::transparent,
                           look::colours().accent);
    guidePicture(mood_).paint(&painter, {0, 0, side, side});
}

SpeechBubble::SpeechBubble(QWidget* parent) : ScrollingCard(parent) {
    setContentsMargins(look::tight, look::margin, look::tight, look::margin + bubbleTail);
    setMinimumHeight(fontMetrics().height() + 2 * look::margin + bubbleTail);
    column().setContentsMargins(look::gap, 0, look::gap, 0);
    column().setSpacing(look::gap);
}

void SpeechBubble::paintEvent(QPaintEvent* /*event*/) {
    const QRectF body = QRectF(rect()).adjusted(0, 0, 0, -bubbleTail);
    const qreal tip = 2.5 * fontMetrics().height();
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    shape.addRoundedRect(body, look::cardRadius, look::cardRadius);
    shape.addPolygon(QPolygonF({{tip - bubbleTail, body.bottom()},
                                {tip + bubbleTail, body.bottom()},
                                {tip + bubbleTail / 2.0, body.bottom() + bubbleTail}}));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(shape, look::colours().wash());
}

} // namespace sightline
