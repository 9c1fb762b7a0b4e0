#pragma once

#include "game/Game.h"
#include "ui/kit/Settings.h"
#include "ui/sheet/SheetLayout.h"

#include <QAbstractScrollArea>

namespace sightline {

/// The moves, with their variations and comments. A click goes to a move. Only what is in view is painted.
class MoveSheet : public QAbstractScrollArea {
    Q_OBJECT

public:
    MoveSheet(Game& game, const Settings& settings, QWidget* parent);

    const SheetLayout& sheet();
    /// In the viewport.
    QRect rectOf(NodeId move);

signals:
    /// The cursor has gone to the move under the pointer, if there is one.
    void menuRequested(QPoint globalPosition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void invalidate();
    void showCursor();
    std::optional<NodeId> moveAt(QPoint point);

    Game& game_;
    const Settings& settings_;
    SheetLayout layout_;
    bool stale_ = true;
};

} // namespace sightline
