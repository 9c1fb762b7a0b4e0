#include "teach/puzzles/PuzzleTrainer.h"

#include "teach/coach/MoveJudge.h"

namespace sightline {

PuzzleTrainer::PuzzleTrainer(const QString& playerFolder, std::shared_ptr<const PuzzleLibrary> library,
                             EngineCatalog& engines)
    : library_(std::move(library)), judge_(new MoveJudge(engines, this)), progress_(playerFolder) {
    connect(&progress_, &Store::changed, this, &PuzzleTrainer::changed);
}

void PuzzleTrainer::beginAt(int rating) {
    if (progress().total.tried > 0 || progress().rating.rounded() == rating)
        return;
    change([rating](PuzzleProgress& own) {
        if (own.total.tried == 0)
            own.rating.value = rating;
    });
}

bool PuzzleTrainer::showsRating() const {
    constexpr int triesUntilSettled = 10;
    return !hidesRating_ && progress().total.tried >= triesUntilSettled;
}

} // namespace sightline
