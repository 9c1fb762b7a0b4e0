#include "ui/features/training/StageButton.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "ui/art/PieceSet.h"
#include "ui/art/Theme.h"
#include "ui/features/training/StarRow.h"
#include "ui/kit/Look.h"

#include <QPainter>

namespace sightline {
namespace {

constexpr qreal discInLines = 3.2;
constexpr qreal ringWidth = 4;

void paintSmallBoard(QPainter& painter, const QRectF& rect) {
    const qreal side = rect.width() / 4;
    for (int file = 0; file < 4; ++file)
        for (int rank = 0; rank < 4; ++rank)
            if ((file + rank) % 2 != 0)
                painter.fillRect(QRectF(rect.left() + file * side, rect.top() + rank * side, side, side),
                                 theme::board().onDark);
    painter.setPen(theme::board().onDark);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect);
}

} // namespace

StageButton::StageButton(const Stage& stage, PieceSet& art, Qt::Edges joinedEdges, QWidget* parent)
    : QAbstractButton(parent), stage_(stage), art_(art), joinedEdges_(joinedEdges) {
    setText(qt(translated(stage.title)));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void StageButton::showProgress(const Logbook& logbook) {
    const int count = static_cast<int>(stage_.lessons.size());
    solvedShare_ = static_cast<qreal>(logbook.solved(stage_)) / count;
    stars_ = qRound(static_cast<qreal>(logbook.stars(stage_)) / count);
    isNext_ = logbook.nextStage() == &stage_;
    setToolTip(tr("%1 of %2 stars").arg(logbook.stars(stage_)).arg(3 * count));
    setAccessibleDescription(toolTip());
    update();
}

QSize StageButton::sizeHint() const {
    const int line = fontMetrics().height();
    return {6 * line, qRound((discInLines + 3) * line) + 2 * look::gap};
}

void StageButton::paintEvent(QPaintEvent* /*event*/) {
    const look::Colours& colours = look::colours();
    const qreal line = fontMetrics().height();
    const QRectF disc((width() - discInLines * line) / 2, look::gap, discInLines * line, discInLines * line);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isNext_ || underMouse() || hasFocus())
        look::paintRounded(painter, QRectF(rect()).adjusted(2, 0, -2, 0), look::cardRadius,
                           isNext_ ? colours.wash() : colours.hover(),
                           hasFocus() ? colours.accent : QColor());

    painter.setPen(QPen(colours.line, 3));
    const qreal middle = disc.center().y();
    if (joinedEdges_.testFlag(Qt::LeftEdge))
        painter.drawLine(QPointF(0, middle), QPointF(disc.left(), middle));
    if (joinedEdges_.testFlag(Qt::RightEdge))
        painter.drawLine(QPointF(disc.right(), middle), QPointF(width(), middle));
    paintDisc(painter, disc);

    const QRectF stars(0, disc.bottom() + look::tight, width(), line);
    paintStars(painter, stars, stars_);
    painter.setFont(look::font(isNext_ ? look::Type::Label : look::Type::Body));
    painter.setPen(isNext_ ? colours.accent : colours.text);
    const QRectF name(look::tight, stars.bottom(), width() - 2 * look::tight, 2 * line + look::tight);
    constexpr int centred = Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap;
    if (!name.contains(painter.boundingRect(name, centred, text())))
        painter.setFont(look::font(look::Type::Caption));
    painter.drawText(name, centred, text());
}

void StageButton::paintDisc(QPainter& painter, const QRectF& disc) const {
    const look::Colours& colours = look::colours();
    painter.setPen(QPen(isNext_ ? colours.accent : colours.line, ringWidth));
    painter.setBrush(theme::board().onLight);
    painter.drawEllipse(disc);
    painter.setPen(QPen(colours.good, ringWidth, Qt::SolidLine, Qt::FlatCap));
    painter.drawArc(disc, 90 * 16, -qRound(solvedShare_ * 360 * 16));

    const qreal inset = disc.width() * (stage_.icon ? 0.13 : 0.24);
    const QRectF picture = disc.adjusted(inset, inset, -inset, -inset);
    if (stage_.icon)
        art_.draw(painter, stage_.icon, picture.toRect());
    else
        paintSmallBoard(painter, picture);
}

} // namespace sightline
