#include "ui/board/BoardScene.h"

#include "ui/art/BoardPainter.h"
#include "ui/art/MarkPainter.h"

#include <QGraphicsSceneMouseEvent>
#include <QGuiApplication>
#include <QPainter>

namespace sightline {
namespace {

Ink inkFor(Qt::KeyboardModifiers modifiers) {
    if (modifiers.testFlag(Qt::ShiftModifier))
        return modifiers.testFlag(Qt::ControlModifier) ? Ink::Yellow : Ink::Red;
    return modifiers.testFlag(Qt::ControlModifier) ? Ink::Blue : Ink::Green;
}

} // namespace

class BoardScene::MarkLayer final : public QGraphicsRectItem {
public:
    explicit MarkLayer(BoardScene& board) : board_(board) { setZValue(2); }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) override {
        BoardPainter(*painter, board_.state_, board_.geometry_.squareSize).paintAbovePieces(board_.art_);
        if (board_.sketch_)
            marks::paintMark(*painter, board_.geometry_, *board_.sketch_, marks::Weight::Bold);
        if (board_.cursor_)
            marks::paintCursor(*painter, board_.geometry_.rectOf(*board_.cursor_));
    }

private:
    BoardScene& board_;
};

BoardScene::BoardScene(PieceSet& art, QObject* parent)
    : QGraphicsScene(parent), art_(art), pieces_(*this, art), marks_(new MarkLayer(*this)) {
    setItemIndexMethod(NoIndex);
    addItem(marks_);
}

void BoardScene::show(BoardViewState state, PieceLayer::Motion motion) {
    if (state.selected != state_.selected)
        pieces_.letGo();
    const Bitboard stale = squaresToRepaint(state_, state);
    const bool flipped = state.bottom != state_.bottom;
    state_ = std::move(state);
    motion_ = motion;
    geometry_.bottom = state_.bottom;
    settlePieces(flipped ? PieceLayer::Motion::Jump : motion);
    if (stale == Bitboard::all())
        return update();
    for (const Square square : stale)
        update(geometry_.rectOf(square));
}

void BoardScene::fit(qreal side, qreal pixelRatio) {
    geometry_ = BoardGeometry::fitting(side, pixelRatio, state_.bottom);
    art_.prepareFirstBoard(geometry_.squareSize, pixelRatio);
    setSceneRect(geometry_.rect());
    marks_->setRect(geometry_.rect());
    settlePieces(PieceLayer::Motion::Jump);
    update();
}

void BoardScene::drawBackground(QPainter* painter, const QRectF& exposed) {
    // The view fills nothing, and may be a few pixels larger than the board.
    for (const QRect& margin : QRegion(exposed.toAlignedRect()) -
                                   QRect(QPoint(), QSize(1, 1) * static_cast<int>(geometry_.rect().width())))
        painter->fillRect(margin, QGuiApplication::palette().window());
    BoardPainter(*painter, state_, geometry_.squareSize).paintBelowPieces(exposed);
}

void BoardScene::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    event->accept();
    const auto square = geometry_.squareAt(event->scenePos());
    if (event->button() == Qt::LeftButton && square) {
        press_ = {event->scenePos(), *square};
        emit pressed(*square);
    } else if (event->button() == Qt::RightButton && square && !state_.selected && !state_.promotion) {
        sketch_ = {*square, *square, inkFor(event->modifiers())};
        update();
    } else {
        press_.reset();
        emit cancelled();
    }
}

void BoardScene::mouseMoveEvent(QGraphicsSceneMouseEvent* event) {
    const auto square = geometry_.squareAt(event->scenePos());
    if (sketch_ && square) {
        sketch_->to = *square;
        update();
    }
    if (press_ && state_.selected == press_->square) {
        press_->dragging |= QLineF(press_->point, event->scenePos()).length() > geometry_.squareSize / 5;
        if (press_->dragging)
            pieces_.carry(press_->square, event->scenePos());
    }
    hover(square);
}

void BoardScene::mouseReleaseEvent(QGraphicsSceneMouseEvent* event) {
    if (event->button() == Qt::RightButton && sketch_) {
        const Mark mark = *std::exchange(sketch_, std::nullopt);
        update();
        emit markDrawn(mark);
    } else if (event->button() == Qt::LeftButton && press_) {
        const Press press = *std::exchange(press_, std::nullopt);
        const bool travelled =
            press.dragging || QLineF(press.point, event->scenePos()).length() > geometry_.squareSize / 2;
        pieces_.letGo();
        emit released(travelled ? geometry_.squareAt(event->scenePos()) : press.square);
        settlePieces(motion_);
    }
}

void BoardScene::setCursor(std::optional<Square> square) {
    cursor_ = square;
    if (sketch_ && square)
        sketch_->to = *square;
    else
        sketch_.reset();
    update();
    hover(square);
}

void BoardScene::click(Square square) {
    emit pressed(square);
    emit released(square);
}

void BoardScene::toggleSketch() {
    if (const auto drawn = std::exchange(sketch_, std::nullopt))
        emit markDrawn(*drawn);
    else if (cursor_)
        sketch_ = {*cursor_, *cursor_};
    update();
}

void BoardScene::hover(std::optional<Square> square) {
    if (std::exchange(hovered_, square) != square)
        emit hovered(square);
}

} // namespace sightline
