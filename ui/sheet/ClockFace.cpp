#include "ui/sheet/ClockFace.h"

#include "ui/art/Theme.h"
#include "ui/kit/Widgets.h"

#include <QPainter>

namespace sightline {

ClockFace::ClockFace(const Match& match, QWidget* parent) : QLabel(parent), match_(match) {
    QFont digits = scaledFont(font(), 1.6);
    digits.setBold(true);
    setFont(digits);
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setContentsMargins(8, 0, 8, 0);
    hide();
    connect(&match.clock(), &Clock::ticked, this, &ClockFace::refresh);
}

void ClockFace::setSide(Color side) {
    side_ = side;
    setAccessibleDescription(side == Color::White ? tr("White's clock") : tr("Black's clock"));
    refresh();
}

QString ClockFace::textOf(Millis time) {
    using namespace std::chrono_literals;
    const auto padded = [](auto value) { return QStringLiteral("%1").arg(value, 2, 10, QChar(u'0')); };
    if (time < 10s)
        return QStringLiteral("0:%1.%2").arg(padded(time / 1s)).arg(time / 100ms % 10);
    const QString seconds = u':' + padded(time / 1s % 60);
    return time < 1h ? QString::number(time / 1min) + seconds
                     : QString::number(time / 1h) + u':' + padded(time / 1min % 60) + seconds;
}

void ClockFace::refresh() {
    const Clock& clock = match_.clock();
    const auto time =
        clock.controls() ? clock.timeLeft(side_) : clock.recordedAt(match_.game().cursor(), side_);
    setVisible(time.has_value());
    if (!time)
        return;
    setText(textOf(*time));
    setForegroundRole(clock.runningSide() == side_ ? QPalette::WindowText : QPalette::PlaceholderText);
    if (const bool low = clock.controls() && clock.isLow(side_); std::exchange(low_, low) != low)
        update();
}

void ClockFace::paintEvent(QPaintEvent* event) {
    if (!low_)
        return QLabel::paintEvent(event);
    QPainter painter(this);
    look::paintRounded(painter, rect(), look::controlRadius, theme::ink(Ink::Red));
    painter.setPen(Qt::white);
    painter.drawText(rect(), Qt::AlignCenter, text());
}

} // namespace sightline
