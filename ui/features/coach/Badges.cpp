#include "ui/features/coach/Badges.h"

#include "data/text/QtText.h"
#include "ui/art/MarkPainter.h"

#include <QPainter>

namespace sightline {
namespace {

QIcon discIcon(const QString& sign, const QColor& colour) {
    QPixmap picture(96, 96);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    marks::paintBadge(painter, QRectF(picture.rect()).adjusted(4, 4, -4, -4), sign, colour);
    painter.end();
    return picture;
}

QColor colourOfRuling(WhatIfAnswer::Ruling ruling) {
    if (ruling == WhatIfAnswer::Ruling::Holds)
        return colourOf(Badge::Good);
    return colourOf(ruling == WhatIfAnswer::Ruling::Fails ? Badge::Blunder : Badge::Mistake);
}

} // namespace

QColor colourOf(Badge badge) {
    return QColor::fromRgb(rgbOf(badge));
}

SquareBadge badgeOn(Move move, Badge badge) {
    return {move.destination(), qt(signOf(badge)), colourOf(badge)};
}

QIcon iconOf(Badge badge) {
    return discIcon(qt(signOf(badge)), colourOf(badge));
}

QString signOf(WhatIfAnswer::Ruling ruling) {
    return ruling == WhatIfAnswer::Ruling::Holds ? QStringLiteral("✓") : QStringLiteral("✗");
}

SquareBadge badgeOn(Move move, WhatIfAnswer::Ruling ruling) {
    return {move.destination(), signOf(ruling), colourOfRuling(ruling)};
}

QIcon iconOf(WhatIfAnswer::Ruling ruling) {
    return discIcon(signOf(ruling), colourOfRuling(ruling));
}

} // namespace sightline
