#include "ui/features/training/StarRow.h"

#include "ui/art/MarkPainter.h"
#include "ui/kit/Look.h"

#include <QPainter>

namespace sightline {

void paintStars(QPainter& painter, const QRectF& rect, int earned) {
    const qreal side = rect.height();
    const qreal overlap = side * 0.18; // the board's star leaves a margin in its square
    for (int index = 0; index < 3; ++index) {
        const QRectF cell(rect.center().x() + (index - 1.5) * side, rect.top(), side, side);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setOpacity(index < earned ? 1 : 0.22);
        marks::paintStar(painter, cell.adjusted(-overlap, -overlap, overlap, overlap));
        painter.restore();
    }
}

StarRow::StarRow(int starSize, QWidget* parent) : QWidget(parent) {
    setMinimumWidth(3 * starSize);
    setFixedHeight(starSize);
}

void StarRow::setEarned(int earned) {
    earned_ = earned;
    setAccessibleName(tr("%1 of %2 stars").arg(earned).arg(3));
    update();
}

void StarRow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintStars(painter, rect(), earned_);
}

StepBar::StepBar(QWidget* parent) : QWidget(parent) {
    setFixedHeight(look::gap);
}

void StepBar::setSteps(int count, std::vector<bool> solved) {
    count_ = count;
    solved_ = std::move(solved);
    update();
}

void StepBar::paintEvent(QPaintEvent* /*event*/) {
    const look::Colours& colours = look::colours();
    QPainter painter(this);
    const qreal gap = count_ > 30 ? 0 : look::tight;
    const qreal pitch = (width() + gap) / std::max(count_, 1);
    for (int index = 0; index < count_; ++index) {
        const auto step = static_cast<std::size_t>(index);
        QColor fill = step + 1 == solved_.size() ? colours.accent : colours.line;
        if (step < solved_.size() && solved_[step])
            fill = colours.good;
        look::paintRounded(painter, QRectF(index * pitch, 0, pitch - gap, height()), height() / 2.0, fill);
    }
}

} // namespace sightline
