#include "teach/progress/SeasonReviewer.h"

#include <QFileInfo>

namespace sightline {

SeasonReviewer::SeasonReviewer(const Season& season, std::size_t latest, ReportStore store, EngineSpec engine)
    : waiting_{season.sources}, store_(std::move(store)), reviewer_(std::move(engine)) {
    for (std::size_t index = std::min(latest, season.games.size()); index-- > 0;)
        if (const auto& report = season.games[index].report; !report || !report->swings)
            waiting_.games.push_back(season.games[index]);
    connect(&reviewer_, &Reviewer::failed, this, &SeasonReviewer::finished);
    connect(&reviewer_, &Reviewer::finished, this, [this] {
        // A report with gaps would be kept as if it were whole.
        if (const QString gaps = reviewer_.gaps(); !gaps.isEmpty())
            emit finished(gaps);
        else
            keep(FullReport::of(reviewer_.verdicts(), waiting_.games.back().side));
    });
    QMetaObject::invokeMethod(this, &SeasonReviewer::readNext, Qt::QueuedConnection);
}

void SeasonReviewer::readNext() {
    if (waiting_.games.empty()) {
        emit finished({});
        return;
    }
    const auto read = [files = Season{waiting_.sources}, game = waiting_.games.back()] {
        return files.recordOf(game);
    };
    queue_.run(read, this, [this](const std::optional<GameRecord>& record) { review(record); });
}

void SeasonReviewer::review(const std::optional<GameRecord>& record) {
    if (!record) {
        const QString path = waiting_.sources.at(waiting_.games.back().source).path;
        emit finished(tr("%1 has changed on disk.").arg(QFileInfo(path).fileName()));
        return;
    }
    Review whole = Review::ofSide(record->tree, waiting_.games.back().side);
    if (whole.plies() > Reviewer::mostPlies)
        keep({{.swings = Swings()}});
    else
        reviewer_.start(std::move(whole), Reviewer::Depth::Mistakes);
}

void SeasonReviewer::keep(const FullReport& full) {
    const QString id = waiting_.games.back().facts.id;
    const auto write = [store = store_, id, full] { return store.keep(id, full); };
    queue_.run(write, this, [this, id, report = full.report](const std::optional<QString>& problem) {
        if (problem) {
            emit finished(*problem);
            return;
        }
        std::erase_if(waiting_.games, [&id](const SeasonGame& game) { return game.facts.id == id; });
        emit reviewed(id, report);
        readNext();
    });
}

} // namespace sightline
