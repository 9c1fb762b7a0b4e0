#include "ui/sheet/MoveSheet.h"

#include "ui/art/Theme.h"

#include <QContextMenuEvent>
#include <QPainter>
#include <QScrollBar>

namespace sightline {

MoveSheet::MoveSheet(Game& game, const Settings& settings, QWidget* parent)
    : QAbstractScrollArea(parent), game_(game), settings_(settings), layout_(game.record()) {
    setAccessibleName(tr("Moves"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    connect(&game, &Game::loaded, this, [this] {
        layout_.forgetGame();
        stale_ = true;
    });
    connect(&game, &Game::recordChanged, this, &MoveSheet::invalidate);
    connect(&game, &Game::cursorMoved, this, &MoveSheet::showCursor);
    connect(&settings, &Settings::changed, this, [this] {
        invalidate();
        showCursor();
    });
}

void MoveSheet::invalidate() {
    stale_ = true;
    viewport()->update();
}

const SheetLayout& MoveSheet::sheet() {
    if (std::exchange(stale_, false)) {
        constexpr std::size_t longestComment = 4000;
        // Room for the scroll bar is always left, so that its coming does not move the text.
        const int width = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width();
        layout_.layOut({settings_->sheet, font(), std::max(120, width), longestComment});
        verticalScrollBar()->setRange(0, std::max(0, layout_.height() + 4 - viewport()->height()));
        verticalScrollBar()->setPageStep(viewport()->height());
        verticalScrollBar()->setSingleStep(fontMetrics().height());
    }
    return layout_;
}

QRect MoveSheet::rectOf(NodeId move) {
    return sheet().rectOf(move).translated(0, -verticalScrollBar()->value());
}

void MoveSheet::showCursor() {
    // What follows a move is usually its comment, so more is shown below it than above.
    const QRect rect = sheet().rectOf(game_.cursor());
    const int height = viewport()->height();
    const int value = std::max(verticalScrollBar()->value(), rect.bottom() - height * 3 / 5);
    verticalScrollBar()->setValue(std::min(value, rect.top() - height / 8));
    viewport()->update();
}

void MoveSheet::paintEvent(QPaintEvent* /*event*/) {
    const SheetLayout& layout = sheet();
    QPainter painter(viewport());
    if (layout.cells().empty()) {
        painter.setPen(theme::mutedText(palette()));
        painter.drawText(viewport()->rect(), Qt::AlignCenter, tr("The moves will appear here"));
        return;
    }
    const int top = verticalScrollBar()->value();
    painter.translate(0, -top);
    layout.paint(painter, layout.cellsBetween(top, top + viewport()->height()), palette(), game_.cursor());
}

void MoveSheet::resizeEvent(QResizeEvent* /*event*/) {
    invalidate();
    showCursor();
}

void MoveSheet::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange)
        invalidate();
    QAbstractScrollArea::changeEvent(event);
}

std::optional<NodeId> MoveSheet::moveAt(QPoint point) {
    point.ry() += verticalScrollBar()->value();
    for (const SheetCell& cell : sheet().cellsBetween(point.y(), point.y()))
        if (cell.rect.contains(point) && (cell.isMove() || cell.kind == SheetCell::Kind::Comment))
            return cell.node;
    return std::nullopt;
}

void MoveSheet::mousePressEvent(QMouseEvent* event) {
    if (const auto move = moveAt(event->pos())) {
        // The move must not slide away from under the pointer.
        const int scrolled = verticalScrollBar()->value();
        game_.goTo(*move);
        verticalScrollBar()->setValue(scrolled);
    }
}

void MoveSheet::mouseMoveEvent(QMouseEvent* event) {
    viewport()->setCursor(moveAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void MoveSheet::contextMenuEvent(QContextMenuEvent* event) {
    emit menuRequested(event->globalPos());
}

} // namespace sightline
