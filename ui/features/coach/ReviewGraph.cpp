#include "ui/features/coach/ReviewGraph.h"

#include "ui/art/Theme.h"
#include "ui/features/coach/Badges.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace sightline {
namespace {

constexpr qreal graphInset = 5;

} // namespace

ReviewGraph::ReviewGraph(QWidget* parent) : QWidget(parent) {
    setMinimumHeight(2 * fontMetrics().height());
    setMaximumHeight(6 * fontMetrics().height());
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Winning chances through the game"));
    setToolTip(tr("The light part is White's winning chances. Click to go to a move."));
}

void ReviewGraph::showVerdicts(std::vector<MoveReview> verdicts, int plies) {
    verdicts_ = std::move(verdicts);
    plies_ = std::max(1, plies);
    update();
}

void ReviewGraph::setCurrentPly(std::optional<int> ply) {
    current_ = ply;
    update();
}

qreal ReviewGraph::xOf(int ply) const {
    return graphInset + (width() - 2 * graphInset) * ply / plies_;
}

QPointF ReviewGraph::pointOf(const MoveReview& verdict) const {
    return {xOf(verdict.ply + 1),
            graphInset + (height() - 2 * graphInset) * (1 - verdict.chancesForWhite / 100)};
}

void ReviewGraph::mouseMoveEvent(QMouseEvent* event) {
    const qreal fraction = (event->position().x() - graphInset) / (width() - 2 * graphInset);
    emit plyChosen(std::clamp(qRound(fraction * plies_), 0, plies_));
}

void ReviewGraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF frame = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    QPainterPath outline;
    outline.addRoundedRect(frame, 5, 5);
    painter.fillPath(outline, theme::sides[Color::Black]);

    // Where nothing is known yet, the curve stays level.
    std::vector<qreal> heights(static_cast<std::size_t>(plies_) + 1, frame.center().y());
    for (const MoveReview& verdict : verdicts_)
        heights[static_cast<std::size_t>(verdict.ply) + 1] = pointOf(verdict).y();
    QPolygonF white{frame.bottomLeft(), {frame.left(), heights.front()}};
    for (int ply = 0; ply <= plies_; ++ply)
        white << QPointF(xOf(ply), heights[static_cast<std::size_t>(ply)]);
    white << QPointF(frame.right(), heights.back()) << frame.bottomRight();
    painter.setClipPath(outline);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::sides[Color::White]);
    painter.drawPolygon(white);
    painter.setClipping(false);

    painter.setPen(theme::drawn);
    painter.drawLine(QLineF(frame.left(), frame.center().y(), frame.right(), frame.center().y()));
    painter.strokePath(outline, painter.pen());
    if (current_) {
        painter.setPen(QPen(palette().color(QPalette::Active, QPalette::Highlight), 2));
        painter.drawLine(QLineF(xOf(*current_), 1, xOf(*current_), height() - 1));
    }
    painter.setPen(Qt::white);
    for (const MoveReview& verdict : verdicts_) {
        if (!verdict.glyph())
            continue;
        const qreal radius = verdict.grade == Grade::Sound ? 3.5 : 1.5 + static_cast<int>(verdict.grade);
        painter.setBrush(colourOf(*verdict.badge()));
        painter.drawEllipse(pointOf(verdict), radius, radius);
    }
}

} // namespace sightline
