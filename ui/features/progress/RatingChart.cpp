#include "ui/features/progress/RatingChart.h"

#include "ui/kit/Look.h"

#include <QPainter>

#include <algorithm>
#include <cassert>

namespace sightline {

RatingChart::RatingChart(RatingHistory history) : history_(std::move(history)) {
    assert(!history_.empty());
    setMinimumHeight(9 * fontMetrics().height());
    setAccessibleName(tr("From %1 to %2").arg(history_.front().second).arg(history_.back().second));
}

void RatingChart::paintEvent(QPaintEvent* /*event*/) {
    constexpr int step = 100;
    const look::Colours& colours = look::colours();
    const auto [least, most] = std::ranges::minmax(history_, {}, &RatingHistory::value_type::second);
    const int bottom = least.second / step * step;
    const int top = most.second / step * step + step;
    const QDate first = history_.front().first;
    const QDate last = history_.back().first;
    const int line = fontMetrics().height();
    const QRectF plot = QRectF(rect()).adjusted(3 * line, 2.5 * line, -look::gap, -1.5 * line);
    const auto heightOf = [&](int rating) {
        return plot.bottom() - plot.height() * (rating - bottom) / (top - bottom);
    };

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(look::font(look::Type::Title));
    painter.setPen(colours.accent);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignTop, QString::number(history_.back().second));

    painter.setFont(look::font(look::Type::Caption));
    for (const int rating : {bottom, (bottom + top) / 2, top}) {
        const qreal y = heightOf(rating);
        painter.setPen(colours.line);
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        painter.setPen(colours.muted());
        painter.drawText(QRectF(0, y - line, plot.left() - look::gap, 2 * line),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(rating));
    }
    const QRectF dates(plot.left(), plot.bottom() + look::tight, plot.width(), line);
    painter.drawText(dates, Qt::AlignRight, locale().toString(last, QLocale::ShortFormat));
    if (first != last)
        painter.drawText(dates, Qt::AlignLeft, locale().toString(first, QLocale::ShortFormat));

    const auto days = static_cast<qreal>(std::max<qint64>(1, first.daysTo(last)));
    QPolygonF curve;
    for (const auto& [day, rating] : history_)
        curve << QPointF(plot.right() - plot.width() * static_cast<qreal>(day.daysTo(last)) / days,
                         heightOf(rating));
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.wash());
    painter.drawPolygon(QPolygonF(curve) << plot.bottomRight() << QPointF(curve.front().x(), plot.bottom()));
    painter.setPen(QPen(colours.accent, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(curve);
    painter.setBrush(colours.accent);
    painter.drawEllipse(curve.back(), 3, 3);
}

} // namespace sightline
