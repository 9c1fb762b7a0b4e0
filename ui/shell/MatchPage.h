#pragma once

#include "ui/board/BoardArea.h"
#include "ui/board/MoveField.h"
#include "ui/shell/BoardPage.h"

namespace sightline {

/// A page on which moves are made: a match of its own, its board, and the field that typed moves go to.
class MatchPage : public BoardPage {
    Q_OBJECT

public:
    MatchPage(const Settings& settings, PieceSet& art, QWidget* parent);

    Match& match() const { return *match_; }
    BoardArea& area() const { return *area_; }
    /// The subclass puts it in its column.
    MoveField& moveField() const { return *field_; }

protected:
    /// Ends the column of a page that sets tasks: the task, its buttons, the way back and the move field.
    void addTask(QWidget* task, QLayout* buttons, const std::function<void()>& goBack);

private:
    Match* match_;
    BoardArea* area_;
    MoveField* field_;
};

} // namespace sightline
