#include "ui/sheet/MoveSheet.h"

#include "play/game/SideLines.h"
#include "teach/coach/ReviewNotes.h"
#include "ui/art/Theme.h"

#include <QContextMenuEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace sightline {

MoveSheet::MoveSheet(Match& match, const Settings& settings, QWidget* parent)
    : QAbstractScrollArea(parent), match_(match), game_(match.game()), settings_(settings),
      layout_(game_.record()) {
    setAccessibleName(tr("Moves"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    connect(&game_, &Game::loaded, this, [this] {
        layout_.forgetGame();
        opened_.clear();
        stale_ = true;
    });
    connect(&game_, &Game::recordChanged, this, &MoveSheet::invalidate);
    connect(&game_, &Game::cursorMoved, this, &MoveSheet::showCursor);
    connect(&match, &Match::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&settings, &Settings::changed, this, [this, format = settings->sheet]() mutable {
        if (std::exchange(format, settings_->sheet) == settings_->sheet)
            return;
        invalidate();
        showCursor();
    });
}

void MoveSheet::setHidesReview(bool hides) {
    if (hides == hidesReview_)
        return;
    hidesReview_ = hides;
    invalidate();
    showCursor();
}

void MoveSheet::setHidesNotes(bool hides) {
    if (hides == hidesNotes_)
        return;
    hidesNotes_ = hides;
    invalidate();
    showCursor();
}

void MoveSheet::setHidesIntroduction(bool hides) {
    if (std::exchange(hidesIntroduction_, hides) != hides)
        invalidate();
}

void MoveSheet::invalidate() {
    stale_ = true;
    viewport()->update();
}

/// The cursor is never folded away.
std::optional<SheetLayout::OpenFolds> MoveSheet::openFolds() const {
    if (match_.state().mode != Match::Mode::Play)
        return std::nullopt;
    SheetLayout::OpenFolds open = opened_;
    const auto line = outermostVariation(game_.tree(), game_.cursor());
    if (line && (isAbandonedTry(game_.tree(), *line) || startsBetterLine(game_.tree()[*line].annotation)))
        open << game_.tree()[*line].parent;
    return open;
}

const SheetLayout& MoveSheet::sheet() {
    if (const auto folds = openFolds(); stale_ || folds != laidOut_) {
        stale_ = false;
        laidOut_ = folds;
        constexpr std::size_t longestComment = 4000;
        // Room for the scroll bar is always left, so that its coming does not move the text.
        const int width = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width();
        layout_.layOut({settings_->sheet, font(), std::max(120, width), longestComment, hidesReview_,
                        hidesNotes_, hidesIntroduction_},
                       folds);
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
    const bool inPlay = match_.state().mode == Match::Mode::Play;
    const int lastPly = inPlay ? game_.tree()[match_.state().head].ply : std::numeric_limits<int>::max();
    layout.paint(painter, layout.cellsBetween(top, top + viewport()->height()), palette(), game_.cursor(),
                 lastPly);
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

const SheetCell* MoveSheet::cellAt(QPoint point) {
    using enum SheetCell::Kind;
    point.ry() += verticalScrollBar()->value();
    const SheetCell* found = nullptr;
    // The last wins, because a fold lies on its move.
    for (const SheetCell& cell : sheet().cellsBetween(point.y(), point.y()))
        if (cell.rect.contains(point) && (cell.isMove() || cell.kind == Comment || cell.kind == Fold))
            found = &cell;
    return found;
}

void MoveSheet::toggleFold(NodeId move) {
    const NodeId fork = game_.tree()[move].parent;
    const bool wasOpen = laidOut_->contains(fork);
    opened_.remove(fork);
    if (!wasOpen)
        opened_ << fork;
    else if (openFolds()->contains(fork)) // the cursor is in it
        game_.goTo(move);
    viewport()->update();
}

void MoveSheet::mousePressEvent(QMouseEvent* event) {
    const SheetCell* cell = cellAt(event->pos());
    if (cell == nullptr)
        return;
    // The move must not slide away from under the pointer.
    const int scrolled = verticalScrollBar()->value();
    if (cell->kind == SheetCell::Kind::Fold && event->button() == Qt::LeftButton)
        toggleFold(cell->node);
    else
        game_.goTo(cell->node);
    verticalScrollBar()->setValue(scrolled);
}

bool MoveSheet::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const SheetCell* cell = cellAt(help->pos());
    const bool onFold = cell != nullptr && cell->kind == SheetCell::Kind::Fold;
    QToolTip::showText(help->globalPos(), onFold ? tr("Show or hide what was taken back here") : QString(),
                       this);
    return true;
}

void MoveSheet::mouseMoveEvent(QMouseEvent* event) {
    viewport()->setCursor(cellAt(event->pos()) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void MoveSheet::contextMenuEvent(QContextMenuEvent* event) {
    emit menuRequested(event->globalPos());
}

} // namespace sightline
