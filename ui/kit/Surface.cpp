#include "ui/kit/Surface.h"

#include "ui/kit/Look.h"

#include <QPainter>

namespace sightline {

void Surface::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    look::paintCard(painter, rect());
}

} // namespace sightline
