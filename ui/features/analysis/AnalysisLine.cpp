#include "ui/features/analysis/AnalysisLine.h"

#include "library/QtText.h"
#include "ui/art/Theme.h"
#include "ui/kit/Widgets.h"

#include <QEvent>
#include <QPainter>

namespace sightline {
namespace {

/// "+0.35", "−12.4", "#3".
QString scoreText(EngineScore score) {
    const int size = std::abs(score.value);
    const QString sign =
        score.value < 0 ? QStringLiteral("−") : QString(score.value > 0 && !score.isMate() ? "+" : "");
    if (score.isMate())
        return '#' + sign + QString::number(size);
    return sign + QString::number(std::min(size, 9990) / 100.0, 'f', size < 1000 ? 2 : 1);
}

} // namespace

AnalysisLine::AnalysisLine(QWidget* parent) : QAbstractButton(parent) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    showRemark();
}

void AnalysisLine::showLine(const Position& position, const EngineLine& line, Notation notation) {
    // A line that changes under a pressed button would play a move that the user did not choose.
    if (isDown())
        return;
    QStringList moves;
    Position reached = position;
    for (const Move move : line.moves) {
        const bool numbered = moves.empty() || reached.sideToMove() == Color::White;
        moves << qt((numbered ? moveNumberOf(reached) + ' ' : "") + notate(reached, move, notation));
        reached.play(move);
    }
    const EngineScore forWhite = position.sideToMove() == Color::White ? line.score : -line.score;
    firstMove_ = line.moves.front();
    leader_ = forWhite.value < 0 ? Color::Black : Color::White;
    score_ = scoreText(forWhite);
    setText(score_ + ' ' + moves.join(' '));
    setToolTip(plainToolTip(tr("%1\nClick to play the first move.").arg(moves.join(' '))));
    opening_ = moves.takeFirst() + ' ';
    rest_ = moves.join(' ');
    setCursor(Qt::PointingHandCursor);
}

void AnalysisLine::showRemark(const QString& remark) {
    firstMove_.reset();
    setDown(false);
    setText(remark);
    setToolTip({});
    unsetCursor();
}

QSize AnalysisLine::sizeHint() const {
    return {200, fontMetrics().height() + 7};
}

bool AnalysisLine::event(QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave)
        emit hoverChanged();
    return QAbstractButton::event(event);
}

void AnalysisLine::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus() || (firstMove_ && underMouse())) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::faded(theme::ink(Ink::Blue), isDown() ? 0.3F : 0.16F));
        painter.drawRoundedRect(rect(), 5, 5);
    }
    if (!firstMove_) {
        painter.setPen(theme::mutedText(palette()));
        painter.drawText(rect(), Qt::AlignCenter, text());
        return;
    }
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(scaledFont(bold, 0.9));
    const QRectF chip(0.5, 2.5, painter.fontMetrics().horizontalAdvance("+0.00") + 10, height() - 5);
    painter.setPen(QColor(128, 128, 128, 150));
    painter.setBrush(theme::sides[leader_]);
    painter.drawRoundedRect(chip, 4, 4);
    painter.setPen(theme::sides[!leader_]);
    painter.drawText(chip, Qt::AlignCenter, score_);

    QRect room = rect().adjusted(qRound(chip.right()) + 7, 0, 0, 0);
    painter.setFont(bold);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(room, Qt::AlignVCenter, opening_);
    room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(opening_));
    // Half a move would read as another move.
    QString shown = fontMetrics().elidedText(rest_, Qt::ElideRight, room.width());
    if (shown != rest_) {
        QStringList words = shown.split(' ');
        do
            words.removeLast();
        while (!words.empty() && words.back().endsWith('.'));
        shown = (words << QStringLiteral("…")).join(' ');
    }
    painter.setFont(font());
    painter.setPen(theme::mutedText(palette()));
    painter.drawText(room, Qt::AlignVCenter, shown);
}

} // namespace sightline
