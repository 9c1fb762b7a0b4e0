#pragma once

#include "teach/study/Markbook.h"
#include "ui/shell/ListPage.h"

class QTableWidget;

namespace sightline {

class BoardView;
struct Workspace;

/// Pupils against exercises, with the commonest wrong move on a board.
class MarkbookPage : public ListPage {
    Q_OBJECT

public:
    explicit MarkbookPage(const Workspace& workspace);

    void showMarks(std::shared_ptr<const Study> study, Markbook marks);
    /// What has become of some files: whose were taken, and a sentence for each that was not.
    void showReceipts(const QStringList& pupils, const QStringList& refusals);
    /// Once marks have been shown.
    const Study& study() const { return *study_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void buildButtons();
    void fillTable();
    void showExercise();

    const Workspace& workspace_;
    std::shared_ptr<const Study> study_;
    Markbook marks_;
    QLabel* taken_;
    QLabel* refused_;
    QWidget* empty_;
    QWidget* filled_;
    QTableWidget* table_;
    QLabel* exercise_;
    BoardView* board_;
    QLabel* misses_;
    QList<QWidget*> outputs_;
};

} // namespace sightline
