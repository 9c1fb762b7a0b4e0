#include "ui/board/BoardView.h"

#include "chess/notation/Names.h"
#include "chess/rules/Direction.h"
#include "chess/sight/SquareWords.h"
#include "data/text/QtText.h"
#include "ui/board/BoardAccessibility.h"

#include <QWheelEvent>

namespace sightline {

BoardView::BoardView(PieceSet& art, QWidget* parent)
    : QGraphicsView(parent), board_(new BoardScene(art, this)) {
    installBoardAccessibility();
    setScene(board_);
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(MinimalViewportUpdate);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Chess board"));
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setMouseTracking(true);
    // Files that are dropped belong to the window.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
}

void BoardView::resizeEvent(QResizeEvent* event) {
    refit();
    QGraphicsView::resizeEvent(event);
}

void BoardView::wheelEvent(QWheelEvent* event) {
    // A touchpad sends many small turns.
    wheelTravel_ -= event->angleDelta().y();
    if (const int steps = wheelTravel_ / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        wheelTravel_ %= QWheelEvent::DefaultDeltasPerStep;
        emit wheelTurned(steps);
    }
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    pressedSinceShown_ = true;
    QGraphicsView::mousePressEvent(event);
}

/// The first click may have been on a list, whose place the board has just taken.
void BoardView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (pressedSinceShown_)
        QGraphicsView::mouseDoubleClickEvent(event);
}

QString BoardView::nameOf(Square square) const {
    const BoardViewState& state = board_->state();
    for (std::size_t choice = 0; state.promotion && choice < promotionTypes.size(); ++choice)
        if (state.promotion->squareOf(choice) == square)
            return tr("Promote to: %1").arg(qt(sightline::nameOf(promotionTypes[choice])));
    QStringList parts{qt(squareInWords(state.pieces, square)) + (details_ ? details_(square) : QString())};
    if (state.sight.legal.has(square))
        parts << tr("Legal");
    if (state.sight.safe.has(square))
        parts << tr("Safe");
    else if (state.sight.losing.has(square))
        parts << tr("Loses material");
    else if (state.sight.threatened.has(square))
        parts << (state.sight.legal.has(square) ? tr("Threatened") : tr("Not allowed"));
    if (state.sight.mates.has(square))
        parts << tr("Checkmate");
    if (state.sight.stalemates.has(square))
        parts << tr("Stalemate");
    if (state.stars.has(square))
        parts << tr("Star");
    return parts.join(QStringLiteral(". "));
}

void BoardView::showCursor(Square square) {
    if (!board_->cursor()) {
        usualFocus_ = focusProxy();
        setFocusProxy(nullptr);
        setFocus();
    }
    lastCursor_ = square;
    board_->setCursor(square);
    announceCursor(*this, square);
}

void BoardView::hideCursor() {
    board_->setCursor(std::nullopt);
    if (usualFocus_ && hasFocus())
        usualFocus_->setFocus();
    setFocusProxy(usualFocus_);
}

void BoardView::toggleCursor() {
    board_->cursor() ? hideCursor()
                     : showCursor(lastCursor_.value_or(Square(4, rankFrom(board_->state().bottom, 1))));
}

void BoardView::focusInEvent(QFocusEvent* event) {
    QGraphicsView::focusInEvent(event);
    if (!board_->cursor() &&
        (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason))
        toggleCursor();
}

void BoardView::focusOutEvent(QFocusEvent* event) {
    QGraphicsView::focusOutEvent(event);
    const Qt::FocusReason reason = event->reason();
    if (board_->cursor() && reason != Qt::ActiveWindowFocusReason && reason != Qt::PopupFocusReason &&
        reason != Qt::MenuBarFocusReason)
        hideCursor();
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const auto cursor = board_->cursor();
    if (!cursor)
        return event->ignore();
    const int forward = board_->state().bottom == Color::White ? 1 : -1;
    const auto step = [&](int files, int ranks) {
        showCursor(Direction{files * forward, ranks * forward}.from(*cursor).value_or(*cursor));
    };
    switch (event->key()) {
    case Qt::Key_Left: return step(-1, 0);
    case Qt::Key_Right: return step(1, 0);
    case Qt::Key_Up: return step(0, 1);
    case Qt::Key_Down: return step(0, -1);
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return event->modifiers().testFlag(Qt::ShiftModifier) ? board_->toggleSketch()
                                                              : board_->click(*cursor);
    case Qt::Key_Escape:
        if (!board_->state().selected && !board_->state().promotion)
            hideCursor();
        emit board_->cancelled();
        return;
    default: event->ignore();
    }
}

bool BoardView::event(QEvent* event) {
    if (event->type() == QEvent::Leave)
        board_->pointerLeft();
    else if (event->type() == QEvent::Hide)
        pressedSinceShown_ = false;
    else if (event->type() == QEvent::ScreenChangeInternal)
        refit();
    return QGraphicsView::event(event);
}

} // namespace sightline
