#pragma once

#include "ui/board/BoardScene.h"

#include <QGraphicsView>
#include <QPointer>

namespace sightline {

/// Shows the scene one to one and refits it on every resize, so nothing is ever scaled and blurred.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    BoardView(PieceSet& art, QWidget* parent);

    BoardScene& board() const { return *board_; }
    QPoint centreOf(Square square) const { return mapFromScene(board_->geometry().centreOf(square)); }

    /// While the cursor is shown the board has the keyboard.
    void showCursor(Square square);
    void toggleCursor();

    /// What a screen reader calls a square. `details` adds what the picture alone does not tell.
    QString nameOf(Square square) const;
    void setDetails(std::function<QString(Square)> details) { details_ = std::move(details); }

signals:
    /// Positive for forwards.
    void wheelTurned(int steps);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    bool event(QEvent* event) override;
    void scrollContentsBy(int /*dx*/, int /*dy*/) override {}

private:
    void hideCursor();
    void refit() { board_->fit(std::min(width(), height()), devicePixelRatio()); }

    BoardScene* board_;
    int wheelTravel_ = 0;
    bool pressedSinceShown_ = false;
    std::function<QString(Square)> details_;
    std::optional<Square> lastCursor_;
    /// Where the keyboard goes otherwise.
    QPointer<QWidget> usualFocus_;
};

} // namespace sightline
