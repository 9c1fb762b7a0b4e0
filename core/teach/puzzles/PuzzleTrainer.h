#pragma once

#include "data/storage/JsonStore.h"
#include "data/storage/WriteQueue.h"
#include "teach/puzzles/PuzzleLibrary.h"
#include "teach/puzzles/PuzzleProgress.h"
#include "teach/puzzles/Variety.h"

namespace sightline {

class EngineCatalog;
class MoveJudge;

/// One player's puzzles: their progress, kept in puzzles.json in their folder, and what the courses of
/// PuzzleCourses.h need. A course shares its trainer, so it goes on counting for the player who began it.
class PuzzleTrainer : public QObject {
    Q_OBJECT

public:
    /// With an empty folder nothing is kept.
    PuzzleTrainer(const QString& playerFolder, std::shared_ptr<const PuzzleLibrary> library,
                  EngineCatalog& engines);

    const PuzzleProgress& progress() const { return progress_; }
    const PuzzleLibrary& library() const { return *library_; }
    MoveJudge& judge() const { return *judge_; }
    std::mt19937& random() { return random_; }
    Variety& variety() { return variety_; }

    /// Sets the first rating, if no puzzle has been tried.
    void beginAt(int rating);
    void hideRating() { hidesRating_ = true; }
    /// The first answers move a rating by hundreds, which would only frighten.
    bool showsRating() const;
    /// Why progress is not being kept, as a sentence; mostly empty.
    const QString& problem() const { return problem_; }

    /// Applies at once, and again off this thread to what is on disk, where another window may have added.
    void change(const std::function<void(PuzzleProgress&)>& edit);
    /// Waits for what is being written.
    void flush() { queue_.finish(); }

signals:
    void changed();
    void failed(const QString& problem);

private:
    std::shared_ptr<const PuzzleLibrary> library_;
    MoveJudge* judge_;
    std::optional<JsonStore> store_;
    PuzzleProgress progress_;
    QString problem_;
    Variety variety_;
    bool hidesRating_ = false;
    std::mt19937 random_{std::random_device()()};
    WriteQueue queue_;
};

} // namespace sightline
