#include "ui/features/play/Confetti.h"

#include <QPainter>
#include <QRandomGenerator>

#include <array>
#include <cmath>

namespace sightline {

Confetti::Confetti(QWidget* parent) : QWidget(parent) {
    constexpr std::array<QRgb, 5> colours{0xF5BC2F, 0xF08434, 0xE85D9B, 0x7B61E0, 0x35BFC9};
    constexpr std::size_t count = 110;
    const auto between = [](qreal least, qreal most) {
        return least + QRandomGenerator::global()->bounded(most - least);
    };
    for (std::size_t index = 0; index < count; ++index) {
        // Thrown inwards from the two lower corners
        const qreal left = index % 2 == 0 ? 0 : 1;
        const QPointF speed((1 - 2 * left) * between(0.1, 1.1), between(-4.1, -2.2));
        scraps_.push_back({{left, 1}, speed, between(-25, 25), colours[index % colours.size()]});
    }
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(parent->rect());
    show();

    time_.setStartValue(0.0);
    time_.setEndValue(1.0);
    time_.setDuration(1900);
    connect(&time_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&time_, &QVariantAnimation::finished, this, &QObject::deleteLater);
    time_.start();
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    constexpr qreal gravity = 4.2;
    const qreal time = time_.currentValue().toReal();
    const qreal size = width() / 75.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(std::min(1.0, 4 * (1 - time)));
    for (const Scrap& scrap : scraps_) {
        const QPointF place = scrap.origin + scrap.speed * time + QPointF(0, gravity * time * time);
        const qreal flutter = std::abs(std::cos(scrap.spin * time));
        painter.resetTransform();
        painter.translate(place.x() * width(), place.y() * height());
        painter.rotate(20 * scrap.spin * time);
        painter.fillRect(QRectF(-size, -size * flutter / 2, 2 * size, size * flutter + 1), scrap.colour);
    }
}

} // namespace sightline
