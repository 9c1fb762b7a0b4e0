#include "ui/board/BoardView.h"

#include <QWheelEvent>

namespace sightline {

BoardView::BoardView(PieceSet& art, QWidget* parent)
    : QGraphicsView(parent), board_(new BoardScene(art, this)) {
    setScene(board_);
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(BoundingRectViewportUpdate);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAccessibleName(tr("Chess board"));
    viewport()->setBackgroundRole(QPalette::Window);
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

bool BoardView::event(QEvent* event) {
    if (event->type() == QEvent::Leave)
        board_->pointerLeft();
    else if (event->type() == QEvent::ScreenChangeInternal)
        refit();
    return QGraphicsView::event(event);
}

} // namespace sightline
