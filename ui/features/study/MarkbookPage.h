#pragma once

#include "teach/study/Markbook.h"
#include "ui/shell/ListPage.h"

class QPushButton;
class QTableWidget;

namespace sightline {

class BoardView;
struct Workspace;

/// Pupils against exercises, with the commonest wrong move on a board.
class MarkbookPage : public ListPage {
    Q_OBJECT

public:
    explicit MarkbookPage(const Workspace& workspace);

    /// `received` has the ids of what was handed in as a file, and so can be removed.
    void showMarks(std::shared_ptr<const Study> study, Markbook marks, const QStringList& received);
    /// What has become of some files: whose were taken, and a sentence for each that was not.
    void showReceipts(const QStringList& pupils, const QStringList& refusals);
    /// Once marks have been shown.
    const std::shared_ptr<const Study>& study() const { return study_; }

signals:
    void removalWanted(const QString& id);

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
    QPushButton* remove_ = nullptr;
};

} // namespace sightline
