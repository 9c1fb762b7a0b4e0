#include "teach/puzzles/PuzzleTrainer.h"

#include "teach/coach/MoveJudge.h"

#include <QDir>

namespace sightline {

PuzzleTrainer::PuzzleTrainer(const QString& playerFolder, std::shared_ptr<const PuzzleLibrary> library,
                             EngineCatalog& engines)
    : library_(std::move(library)), judge_(new MoveJudge(engines, this)) {
    if (playerFolder.isEmpty())
        return;
    store_.emplace(QDir(playerFolder).filePath(QStringLiteral("puzzles.json")), PuzzleProgress::version);
    const auto json = store_->read();
    const auto stored = json ? PuzzleProgress::fromJson(*json) : std::nullopt;
    if (stored)
        progress_ = *stored;
    else
        problem_ = store_->explain(json ? JsonStore::damaged() : json.error());
}

void PuzzleTrainer::change(const std::function<void(PuzzleProgress&)>& edit) {
    edit(progress_);
    emit changed();
    if (!store_)
        return;
    const auto write = [store = *store_, edit] {
        const auto error = store.update([&](QJsonObject& json) -> std::optional<FileError> {
            auto stored = PuzzleProgress::fromJson(json);
            if (!stored)
                return JsonStore::damaged();
            edit(*stored);
            json = stored->toJson();
            return std::nullopt;
        });
        return error ? store.explain(*error) : QString();
    };
    queue_.run(write, this, [this](const QString& problem) {
        const bool isNews = !problem.isEmpty() && problem != problem_;
        problem_ = problem;
        if (isNews)
            emit failed(problem);
    });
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
