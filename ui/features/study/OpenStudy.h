#pragma once

#include "ui/features/study/Studies.h"
#include "ui/kit/LatestJob.h"
#include "ui/shell/TabFeature.h"

#include <QTimer>

namespace sightline {

/// Keeps a tab that shows a chapter in step with its study's file. The tab's document is that one chapter;
/// the study is the file as it is on disk, and changes to it are made there at once.
class OpenStudy : public TabFeature {
    Q_OBJECT

public:
    /// What a change to the file has led to.
    struct Outcome {
        /// The entry to show; none to stay at the one that is shown.
        std::optional<std::size_t> entry;
        std::optional<ReplacedFile> replaced;
    };
    /// Runs off the GUI thread, on the study as it is then and the entry that the tab shows.
    using Change = std::function<Expected<Outcome, FileError>(const Study&, std::size_t shown, Progress&)>;
    using Then = std::function<void(const Outcome&)>;

    OpenStudy(Workspace& shared, GamePage& tab);
    ~OpenStudy() override;

    /// Empty while the tab shows no chapter.
    const QString& path() const { return path_; }
    /// Null until it has been read.
    const Studies::Shared& study() const { return study_; }
    /// The tab's place among the entries of study().
    std::size_t shown() const;

    StudyUse use() const;
    void setUse(StudyUse wanted);

    /// Saves the chapter, makes the change, and reads the study again.
    void change(const Change& work, const Then& then = {});
    /// Once study() has the chapter as it is in the tab.
    void withWholeStudy(const std::function<void()>& then);

signals:
    void pathChanged();
    /// The path, the study, the entry that is shown or the use.
    void changed();

private:
    void followDocument();
    void reload();
    void save(const std::function<void()>& then = {});
    void whenSaved(const std::function<void()>& then);

    QString path_;
    Studies::Shared study_;
    LatestJob reading_;
    QTimer pause_, retry_;
    /// The last that was tried. If it failed for another cause than the disk, it is not tried again.
    std::optional<Game::Revision> savedRevision_;
    std::optional<QuestionId> question_;
    int changesUnderWay_ = 0;
};

} // namespace sightline
