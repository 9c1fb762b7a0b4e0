#include "ui/features/analysis/AnalysisLine.h"

#include "data/text/QtText.h"
#include "teach/coach/Ideas.h"
#include "ui/art/Theme.h"
#include "ui/kit/Widgets.h"

#include <QMouseEvent>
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
    setMouseTracking(true);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    parent->installEventFilter(this);
    showRemark();
}

void AnalysisLine::showLine(const Position& position, const EngineLine& line, Notation notation) {
    // A line that changes under the pointer would show, or play, a move that the user did not choose.
    if (isDown() || held_) {
        heldBack_ = {position, line, notation};
        return;
    }
    moves_.clear();
    Position reached = position;
    for (const Move move : line.moves) {
        const bool numbered = moves_.empty() || reached.sideToMove() == Color::White;
        moves_ << qt((numbered ? moveNumberOf(reached) + ' ' : "") + notate(reached, move, notation));
        reached.play(move);
    }
    if (firstMove() != line.moves.front())
        setToolTip(plainToolTip(moves_.front() + u'\n' + qt(purposeOf(position, line.moves.front()).text)));
    const EngineScore forWhite = position.sideToMove() == Color::White ? line.score : -line.score;
    setAccessibleName({});
    line_ = line;
    heldBack_.reset();
    leader_ = forWhite.value < 0 ? Color::Black : Color::White;
    score_ = scoreText(forWhite);
    setText(score_ + ' ' + moves_.join(' '));
    setCursor(Qt::PointingHandCursor);
}

void AnalysisLine::showRemark(const QString& remark) {
    setAccessibleName(remark.isEmpty() ? tr("No line") : QString());
    line_.reset();
    heldBack_.reset();
    pointed_.reset();
    held_ = false;
    moves_.clear();
    setDown(false);
    setText(remark);
    setToolTip({});
    unsetCursor();
}

std::optional<Move> AnalysisLine::firstMove() const {
    return line_ ? std::optional(line_->moves.front()) : std::nullopt;
}

QSize AnalysisLine::sizeHint() const {
    return {200, fontMetrics().height() + 7};
}

QFont AnalysisLine::fontOfMove(std::size_t move) const {
    QFont own = font();
    own.setBold(move == 0);
    return own;
}

QRectF AnalysisLine::chipRect() const {
    const int textWidth = QFontMetrics(scaledFont(fontOfMove(0), 0.9)).horizontalAdvance("+0.00");
    return {0.5, 2.5, textWidth + 10.0, height() - 5.0};
}

/// Half a move would read as another move, so only whole ones fit.
std::vector<QRect> AnalysisLine::movePlaces() const {
    std::vector<QRect> places;
    int left = qRound(chipRect().right()) + look::tight;
    for (const QString& move : moves_) {
        const int needed = QFontMetrics(fontOfMove(places.size())).horizontalAdvance(move + u' ');
        if (left + needed > width() && !places.empty())
            break;
        places.emplace_back(left, 0, needed, height());
        left += needed;
    }
    return places;
}

void AnalysisLine::pointAt(std::optional<std::size_t> move) {
    if (move == pointed_)
        return;
    pointed_ = move;
    held_ = held_ || move.has_value();
    update();
    emit hoverChanged();
}

bool AnalysisLine::eventFilter(QObject* /*parent*/, QEvent* event) {
    if (event->type() != QEvent::Leave)
        return false;
    held_ = false;
    if (const auto waiting = heldBack_)
        showLine(waiting->position, waiting->line, waiting->notation);
    return false;
}

bool AnalysisLine::event(QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        const QPoint pointer = static_cast<QMouseEvent*>(event)->position().toPoint();
        const std::vector<QRect> places = movePlaces();
        const auto under =
            std::ranges::find_if(places, [pointer](QRect place) { return place.contains(pointer); });
        pointAt(under == places.end() ? std::nullopt : std::optional<std::size_t>(under - places.begin()));
    } else if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) {
        pointAt(std::nullopt);
        emit hoverChanged();
    } else if (event->type() == QEvent::ToolTip && pointed_ > 0U) {
        return true; // it is about the first move
    }
    return QAbstractButton::event(event);
}

void AnalysisLine::paintEvent(QPaintEvent* /*event*/) {
    const look::Colours& colours = look::colours();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus() || (line_ && underMouse()))
        look::paintRounded(painter, rect(), look::tight, colours.hover(),
                           hasFocus() ? colours.accent : QColor());
    if (!line_) {
        painter.setPen(colours.muted());
        painter.drawText(rect(), Qt::AlignCenter, text());
        return;
    }
    look::paintRounded(painter, chipRect(), look::tight, theme::sides[leader_], colours.line);
    painter.setFont(scaledFont(fontOfMove(0), 0.9));
    painter.setPen(theme::sides[!leader_]);
    painter.drawText(chipRect(), Qt::AlignCenter, score_);

    const std::vector<QRect> places = movePlaces();
    for (std::size_t move = 0; move < places.size(); ++move) {
        const bool chosen = move == pointed_;
        if (chosen)
            look::paintRounded(painter, places[move].adjusted(0, 1, 0, -1), look::tight, colours.accent);
        const QColor plain = move == 0 || move < pointed_ ? colours.text : colours.muted();
        painter.setFont(fontOfMove(move));
        painter.setPen(chosen ? colours.onAccent : plain);
        painter.drawText(places[move], Qt::AlignCenter, moves_[static_cast<qsizetype>(move)]);
    }
}

} // namespace sightline
