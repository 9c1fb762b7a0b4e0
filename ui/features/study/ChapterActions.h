#pragma once

#include "ui/features/study/OpenStudy.h"

namespace sightline {

class ChapterForm;
class ChapterList;
class MoveCues;

/// Writing a study: the list of its chapters beside the board, the fields of the one that is shown, and what
/// they do to the file.
class ChapterActions : public TabFeature {
    Q_OBJECT

public:
    ChapterActions(Workspace& shared, GamePage& tab, OpenStudy& open, Studies& studies);
    ~ChapterActions() override;

private:
    using Outcome = OpenStudy::Outcome;

    void buildParts();
    void connectList();
    void showStudy();

    void goToChapter(std::size_t entry);
    void add(const std::vector<GameRecord>& chapters);
    void addPosition();
    void changePosition();
    void move(std::size_t from, std::size_t to);
    void rename();
    void remove();
    void restore(const ReplacedFile& file, std::size_t entry);

    OpenStudy& open_;
    Studies& studies_;
    QPointer<ChapterList> list_;
    QPointer<ChapterForm> form_;
    QPointer<MoveCues> cues_;
};

} // namespace sightline
