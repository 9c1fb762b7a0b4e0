#include "ui/kit/ShareBar.h"

#include <QPainter>
#include <QPainterPath>

namespace sightline {

void paintShares(QPainter& painter, const QRectF& bar, std::span<const Share> shares, ShareLabels labels) {
    qreal total = 0;
    for (const Share& share : shares)
        total += static_cast<qreal>(share.count);
    if (total == 0)
        return;
    QPainterPath outline;
    outline.addRoundedRect(bar, 4, 4);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF part(bar.topLeft(), QSizeF(0, bar.height()));
    for (const Share& share : shares) {
        const qreal fraction = static_cast<qreal>(share.count) / total;
        part = {part.right(), bar.top(), bar.width() * fraction, bar.height()};
        painter.setClipRect(part);
        painter.fillPath(outline, share.color);
        const QString figure = labels == ShareLabels::Counts
                                   ? QString::number(share.count)
                                   : QStringLiteral("%1%").arg(qRound(100 * fraction));
        painter.setPen(share.color.lightness() > 140 ? Qt::black : Qt::white);
        if (painter.fontMetrics().horizontalAdvance(figure) + 4 < part.width())
            painter.drawText(part, Qt::AlignCenter, figure);
    }
    painter.setClipping(false);
    painter.strokePath(outline, QColor(128, 128, 128, 150));
    painter.restore();
}

} // namespace sightline
