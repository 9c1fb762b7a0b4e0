#pragma once

#include <QColor>
#include <QRectF>

#include <span>

class QPainter;

namespace sightline {

struct Share {
    qint64 count = 0;
    QColor color;
};

enum class ShareLabels : std::uint8_t { Counts, Percentages };

/// One rounded bar, divided in proportion. A part that is wide enough carries its figure.
void paintShares(QPainter& painter, const QRectF& bar, std::span<const Share> shares, ShareLabels labels);

} // namespace sightline
