#pragma once

#include "ui/features/study/Studies.h"
#include "ui/kit/LatestJob.h"
#include "ui/shell/TabFeature.h"

#include <QTimer>

namespace sightline {

class ChapterForm;
class ChapterList;
class HomeworkCover;
class MoveCues;

/// Makes a tab that shows a chapter the tab of its whole study. The tab's document is that one chapter; the
/// list is the file as it is on disk, and changes to the list are made there at once.
class ChapterActions : public TabFeature {
    Q_OBJECT

public:
    ChapterActions(Workspace& shared, GamePage& tab, Studies& studies);
    ~ChapterActions() override;

private:
    /// What a change to the file has led to.
    struct Outcome {
        /// The entry to show; none to stay at the one that is shown.
        std::optional<std::size_t> entry;
        std::optional<ReplacedFile> replaced;
    };
    /// Runs off the GUI thread, on the study as it is then and the entry that the tab shows.
    using Change = std::function<Expected<Outcome, FileError>(const Study&, std::size_t shown, Progress&)>;
    using Then = std::function<void(const Outcome&)>;

    void bindBehindCover();
    void offerWorksheet();
    void followDocument();
    void lookForSkeleton();
    void presentSkeleton(Presentation& shown) const;
    void buildParts();
    void connectList();
    void dropParts();
    void reload();
    void showStudy();
    void updateCover();

    StudyUse use() const;
    void setUse(StudyUse wanted);
    void save(const std::function<void()>& then = {});
    void whenSaved(const std::function<void()>& then);
    /// Saves the chapter, makes the change, and reads the study again.
    void change(const Change& work, const Then& then = {});
    void withWholeStudy(const std::function<void()>& then);

    void goToChapter(std::size_t entry);
    void add(const std::vector<GameRecord>& chapters);
    void addPosition();
    void changePosition();
    void move(std::size_t from, std::size_t to);
    void rename();
    void remove();
    void restore(const ReplacedFile& file, std::size_t entry);

    Studies& studies_;
    /// Empty while the tab shows no chapter.
    QString path_;
    /// Null until it has been read.
    Studies::Shared study_;
    std::optional<Setup> skeleton_;
    LatestJob reading_;
    QTimer pause_;
    /// A save that has failed is not tried again until the chapter changes.
    std::optional<Game::Revision> savedRevision_;
    std::optional<QuestionId> question_;
    int changesUnderWay_ = 0;

    QPointer<ChapterList> list_;
    QPointer<ChapterForm> form_;
    QPointer<MoveCues> cues_;
    QPointer<HomeworkCover> cover_;
};

} // namespace sightline
