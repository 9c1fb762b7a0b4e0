#include "ui/features/library/PathButton.h"

#include "ui/kit/Look.h"

#include <QPainter>

namespace sightline {
namespace {

constexpr int pathBarHeight = 4;

} // namespace

PathButton::PathButton(const QString& name, QWidget* parent) : QAbstractButton(parent) {
    setText(name);
    setFont(look::font(look::Type::Label));
    setCheckable(true);
    setAutoExclusive(true);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
}

void PathButton::setProgress(int read, int games) {
    read_ = read;
    games_ = games;
    setAccessibleDescription(tr("%1 of %2 read").arg(read).arg(games));
    update();
}

QSize PathButton::sizeHint() const {
    const int words = fontMetrics().horizontalAdvance(text() + QStringLiteral("00/00"));
    return {words + 3 * look::margin, fontMetrics().height() + pathBarHeight + 2 * look::gap + look::tight};
}

void PathButton::paintEvent(QPaintEvent* /*event*/) {
    const look::Colours& colours = look::colours();
    QPainter painter(this);
    if (isChecked() || underMouse())
        look::paintRounded(painter, rect(), look::controlRadius,
                           isChecked() ? colours.wash() : colours.hover(),
                           hasFocus() ? colours.accent : QColor());
    const QRect inside = rect().adjusted(look::margin, look::gap, -look::margin, -look::gap);
    painter.setPen(colours.text);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop, text());
    painter.setFont(look::font(look::Type::Body));
    painter.setPen(colours.muted());
    painter.drawText(inside, Qt::AlignRight | Qt::AlignTop, QStringLiteral("%1/%2").arg(read_).arg(games_));

    QRectF bar(inside.left(), inside.bottom() + 1 - pathBarHeight, inside.width(), pathBarHeight);
    look::paintRounded(painter, bar, pathBarHeight / 2.0, colours.line);
    bar.setWidth(bar.width() * read_ / games_);
    if (read_ > 0)
        look::paintRounded(painter, bar, pathBarHeight / 2.0, colours.accent);
}

} // namespace sightline
