#include "ui/features/coach/Badges.h"

#include "data/text/QtText.h"
#include "ui/art/MarkPainter.h"

#include <QPainter>

namespace sightline {

QColor colourOf(Badge badge) {
    return QColor::fromRgb(rgbOf(badge));
}

SquareBadge badgeOn(Move move, Badge badge) {
    return {move.destination(), qt(signOf(badge)), colourOf(badge)};
}

QIcon iconOf(Badge badge) {
    QPixmap picture(96, 96);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    marks::paintBadge(painter, QRectF(picture.rect()).adjusted(4, 4, -4, -4), qt(signOf(badge)),
                      colourOf(badge));
    painter.end();
    return picture;
}

} // namespace sightline
