#pragma once

#include "ui/board/BoardArea.h"
#include "ui/board/MoveField.h"
#include "ui/shell/BoardPage.h"

namespace sightline {

class Announcements;
struct Workspace;

/// A page on which moves are made: a match's board, and the field that typed moves go to. On every such page
/// moves are heard, and Undo, Redo, Flip and the keyboard cursor work. A subclass may bind them otherwise.
class MatchPage : public BoardPage {
    Q_OBJECT

public:
    /// The match outlives the page. Without one, the page makes its own.
    explicit MatchPage(const Workspace& workspace, Match* match = nullptr);

    Match& match() const { return *match_; }
    BoardArea& area() const { return *area_; }
    /// The subclass puts it in its column.
    MoveField& moveField() const { return *field_; }
    Announcements& announcements() const { return *announcements_; }
    /// The side that the player at the computer has, or is named for in the game's tags.
    virtual std::optional<Color> namedSide() const { return match_->ownSide(); }
    /// The side to which the coach may simply say "you". Two people at one board have none.
    std::optional<Color> listenerSide() const;
    MessageLine* messageLine() const override { return &area_->messages(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    virtual void playTyped(const QString& text);

private:
    Match* match_;
    BoardArea* area_;
    MoveField* field_;
    Announcements* announcements_;
};

} // namespace sightline
