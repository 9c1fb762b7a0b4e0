#pragma once

#include "ui/features/study/ChapterPicker.h"

#include <QWidget>

class QListWidget;

namespace sightline {

struct Study;

/// A study's chapters beside the board, and all that can be done with them. It changes nothing itself.
class ChapterList : public QWidget {
    Q_OBJECT

public:
    explicit ChapterList(QWidget* parent);

    void showStudy(const Study& study, std::size_t shown);

signals:
    void chosen(std::size_t entry);
    void moved(std::size_t from, std::size_t to);
    void removalWanted();
    void renamingWanted();
    void positionWanted();
    void usualStartWanted();
    void pickingWanted(sightline::ChapterSource source);
    void trialWanted();
    void homeworkWanted();
    void givingWanted();
    void printWanted();
    void resultsWanted();

private:
    QLayout* buildEditingRow();
    QWidget* buildHomeworkButtons();

    QListWidget* list_;
    QAction* up_ = nullptr;
    QAction* down_ = nullptr;
    QAction* remove_ = nullptr;
    QWidget* homework_ = nullptr;
    std::size_t shown_ = 0;
};

} // namespace sightline
