#pragma once

#include "teach/puzzles/Worksheet.h"
#include "ui/features/training/WorksheetDialog.h"
#include "ui/shell/Feature.h"

namespace sightline {

class Learner;
class PuzzleActions;

/// Prints a worksheet, or saves it as a PDF file.
class WorksheetActions : public Feature {
    Q_OBJECT

public:
    WorksheetActions(Workspace& shared, PuzzleActions& puzzles, Learner& learner);

private:
    void ask();
    std::vector<WorksheetTask> tasksFor(const WorksheetOrder& order);
    std::optional<WorksheetTask> taskOnBoard() const;
    void readFileFor(const WorksheetOrder& order);
    /// `remark` follows the message that it has been made.
    void deliver(const WorksheetOrder& order, std::vector<WorksheetTask> tasks, const QString& remark = {});

    PuzzleActions& puzzles_;
    Learner& learner_;
};

} // namespace sightline
