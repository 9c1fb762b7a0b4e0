#pragma once

#include "data/storage/Stored.h"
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

    const PuzzleProgress& progress() const { return *progress_; }
    const PuzzleLibrary& library() const { return *library_; }
    MoveJudge& judge() const { return *judge_; }
    std::mt19937& random() { return random_; }
    Variety& variety() { return variety_; }

    /// Sets the first rating, if no puzzle has been tried.
    void beginAt(int rating);
    void hideRating() { hidesRating_ = true; }
    /// The first answers move a rating by hundreds, which would only frighten.
    bool showsRating() const;

    void change(const Stored<PuzzleProgress>::Edit& edit) { progress_.change(edit); }
    /// Waits for what is being written.
    void flush() { progress_.flush(); }

signals:
    void changed();

private:
    std::shared_ptr<const PuzzleLibrary> library_;
    MoveJudge* judge_;
    Stored<PuzzleProgress> progress_;
    Variety variety_;
    bool hidesRating_ = false;
    std::mt19937 random_{std::random_device()()};
};

} // namespace sightline
