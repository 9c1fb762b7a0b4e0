#pragma once

#include "ui/shell/Feature.h"

#include <memory>

namespace sightline {

class Course;
struct Endgame;
class PuzzleLibrary;
class PuzzlesPage;
class PuzzleTrainer;
class TrainingActions;

/// The place for puzzles and endgames, and the adding of sets. Nothing is read until it is first needed.
class PuzzleActions : public Feature {
    Q_OBJECT

public:
    PuzzleActions(Workspace& shared, TrainingActions& training);

    /// The current player's.
    const std::shared_ptr<PuzzleTrainer>& trainer();
    static QString fileFilter();

private:
    PuzzlesPage& page();
    void open(std::unique_ptr<Course> course);
    void offerToTraining();
    void practise(const Endgame& endgame);
    void addSet();
    void removeSet(const QString& name);

    TrainingActions& training_;
    std::shared_ptr<PuzzleLibrary> library_;
    std::shared_ptr<PuzzleTrainer> trainer_;
    PuzzlesPage* page_ = nullptr;
};

} // namespace sightline
