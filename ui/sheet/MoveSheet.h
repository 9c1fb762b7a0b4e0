#pragma once

#include "play/match/Match.h"
#include "ui/kit/Settings.h"
#include "ui/sheet/SheetLayout.h"

#include <QAbstractScrollArea>

namespace sightline {

/// The moves, with their variations and comments. A click goes to a move. Only what is in view is painted.
/// In a game that is being played, moves that were taken back are struck out, and abandoned tries fold away.
class MoveSheet : public QAbstractScrollArea {
    Q_OBJECT

public:
    MoveSheet(Match& match, const Settings& settings, QWidget* parent);

    const SheetLayout& sheet();
    /// In the viewport.
    QRect rectOf(NodeId move);
    /// While the review's own panel tells it, and Try again is on offer.
    void setHidesReview(bool hides);
    /// While the Reading tool shows them.
    void setHidesNotes(bool hides);
    /// While an exercise's form shows it as the question.
    void setHidesIntroduction(bool hides);

signals:
    /// The cursor has gone to the move under the pointer, if there is one.
    void menuRequested(QPoint globalPosition);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void invalidate();
    void showCursor();
    std::optional<SheetLayout::OpenFolds> openFolds() const;
    /// A move, a comment or a fold.
    const SheetCell* cellAt(QPoint point);
    void toggleFold(NodeId move);

    const Match& match_;
    Game& game_;
    const Settings& settings_;
    SheetLayout layout_;
    /// Those that the user has opened, and those of the present layout.
    SheetLayout::OpenFolds opened_;
    std::optional<SheetLayout::OpenFolds> laidOut_;
    bool hidesReview_ = false;
    bool hidesNotes_ = false;
    bool hidesIntroduction_ = false;
    bool stale_ = true;
};

} // namespace sightline
