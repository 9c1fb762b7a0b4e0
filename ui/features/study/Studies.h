#pragma once

#include "data/storage/Stored.h"
#include "teach/study/HandIn.h"
#include "ui/shell/Feature.h"

#include <QPointer>

namespace sightline {

class Course;
class Document;
class MarkbookPage;
class MoveJudge;
struct Content;

/// What the window does with whole studies: beginning one, solving it, printing it, and its results.
class Studies : public Feature {
    Q_OBJECT

public:
    using Play = std::function<void(std::unique_ptr<Course>)>;
    using Shared = std::shared_ptr<const Study>;

    Studies(Workspace& shared, Play play);

    /// The current player's work, with an entry for each exercise.
    std::vector<std::optional<Work>> ownWork(const Study& study) const;
    void solve(const Shared& study);
    void handIn(const Shared& study);
    /// For a pupil who has begun: asks, and counts what is left as shown. False if they think better of it.
    bool agreesToSeeAnswers(const Shared& study);

    /// A study belongs to the players who have written in it or given it out, if there are any.
    void noteAsWriter(const QString& path);
    bool belongsToOthers(const QString& path) const;

    /// From the first exercise at or after this entry, or else from the first. Nothing is recorded.
    void tryOut(const Shared& study, std::size_t entry);
    void print(const Study& study, bool withAnswers);
    /// Asks to which players of this computer. It opens for each when they next come.
    void give(const QString& path);
    void showResults(const Shared& study);

signals:
    void workChanged();

private:
    void openWhatWasGiven();
    void listTargets(QMenu& menu);
    void addTo(QString path, const GameRecord& chapter);
    void takeResults();
    void removeResults(const QString& id);
    void receive(const Shared& study, const QStringList& paths,
                 const std::vector<Expected<HandIn, FileError>>& read);
    std::vector<HandIn> allHandIns() const;
    QString pupilsName();
    const std::shared_ptr<MoveJudge>& judge();

    Play play_;
    /// Shared with a course, which may outlive this.
    std::shared_ptr<Stored<HomeworkBook>> book_;
    std::shared_ptr<MoveJudge> judge_;
    /// Files that were dropped together.
    QStringList droppedResults_;
    MarkbookPage* results_ = nullptr;
};

/// How a tab stands to its study. It is kept in the tab's view.
enum class StudyUse : std::uint8_t {
    Offered, ///< homework is covered
    Read,
    Written, ///< changes are saved as they are made
};
inline constexpr auto studyUseKey = "studyUse";

/// One of the study's chapters, for a tab that had this view.
Content contentOfChapter(const Study& study, std::size_t entry, QJsonObject view);

} // namespace sightline
