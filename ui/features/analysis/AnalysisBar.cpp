#include "ui/features/analysis/AnalysisBar.h"

#include "chess/notation/Names.h"
#include "data/text/QtText.h"
#include "teach/coach/Chances.h"
#include "ui/art/Theme.h"
#include "ui/kit/Widgets.h"

#include <QPainter>

#include <algorithm>

namespace sightline {

AnalysisBar::AnalysisBar(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Evaluation"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QFont small = scaledFont(font(), 0.9);
    small.setBold(true);
    setFont(small);
    glide_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        paintedShare_ = share.toReal();
        update();
    });
}

void AnalysisBar::showScore(EngineScore forWhite) {
    const QString leader = qt(nameOf(forWhite.value > 0 ? Color::White : Color::Black));
    const int lead = std::abs(forWhite.value);
    if (forWhite.isMate())
        return display(forWhite.value > 0 ? 1 : 0, tr("%1 mates in %2").arg(leader).arg(lead));
    // Only a mate fills all of the bar.
    const qreal share = std::clamp(chancesOf(forWhite) / 100, 0.04, 0.96);
    if (lead < 60)
        display(share, tr("About equal"));
    else
        display(share, (lead < 250 ? tr("%1 is better") : tr("%1 is winning")).arg(leader));
}

void AnalysisBar::showEnd(std::optional<Color> winner) {
    if (winner)
        display(winner == Color::White ? 1 : 0, tr("Checkmate"));
    else
        display(0.5, tr("Stalemate"));
}

void AnalysisBar::display(qreal whiteShare, const QString& text) {
    text_ = text;
    setAccessibleDescription(text);
    if (std::exchange(whiteShare_, whiteShare) != whiteShare) {
        const qreal from = paintedShare_;
        glide_.stop();
        glide_.setKeyValues({{0, from}, {1, whiteShare}});
        glide_.start();
    }
    update();
}

QSize AnalysisBar::sizeHint() const {
    return {200, fontMetrics().height() + 8};
}

void AnalysisBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF frame = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    const int split = qRound(width() * paintedShare_);
    const Qt::Alignment end = whiteShare_ >= 0.5 ? Qt::AlignLeft : Qt::AlignRight;
    for (const Color side : bothColors) {
        painter.setClipRect(side == Color::White ? QRect(0, 0, split, height())
                                                 : rect().adjusted(split, 0, 0, 0));
        painter.setPen(QColor(128, 128, 128));
        painter.setBrush(theme::sides[side]);
        painter.drawRoundedRect(frame, 5, 5);
        painter.setPen(theme::ink(Ink::Yellow));
        for (const qreal y : {frame.top(), frame.bottom() - 3})
            painter.drawLine(QLineF(frame.center().x(), y, frame.center().x(), y + 3));
        painter.setPen(theme::sides[!side]);
        painter.drawText(frame.adjusted(8, 0, -8, 0), text_, QTextOption(end | Qt::AlignVCenter));
    }
}

} // namespace sightline
