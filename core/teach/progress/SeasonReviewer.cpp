#include "teach/progress/SeasonReviewer.h"

#include <QFileInfo>

namespace sightline {

SeasonReviewer::SeasonReviewer(Season& season, SeasonStore store, EngineSpec engine, QObject* parent)
    : QObject(parent), season_(season), store_(std::move(store)), reviewer_(std::move(engine)) {
    connect(&reviewer_, &Reviewer::failed, this, &SeasonReviewer::finished);
    connect(&reviewer_, &Reviewer::finished, this, [this] {
        // A report with gaps would be kept as if it were whole.
        if (const QString gaps = reviewer_.gaps(); !gaps.isEmpty())
            emit finished(gaps);
        else
            keep(reportOf(reviewer_.verdicts(), season_.games[current_].side));
    });
    QMetaObject::invokeMethod(this, &SeasonReviewer::readNext, Qt::QueuedConnection);
}

void SeasonReviewer::readNext() {
    while (current_ < season_.games.size() && season_.games[current_].report)
        ++current_;
    if (current_ == season_.games.size()) {
        emit finished({});
        return;
    }
    const auto read = [file = season_.file, number = season_.games[current_].number] {
        return file.recordOf(file[number].row);
    };
    queue_.run(read, this, [this](const std::optional<GameRecord>& record) { review(record); });
}

void SeasonReviewer::review(const std::optional<GameRecord>& record) {
    if (!record) {
        emit finished(
            tr("%1 has changed on disk. Choose it again.").arg(QFileInfo(season_.choice.path).fileName()));
        return;
    }
    Review whole = Review::ofSide(record->tree, season_.games[current_].side);
    if (whole.plies() > Reviewer::mostPlies)
        keep({});
    else
        reviewer_.start(std::move(whole), Reviewer::Depth::Mistakes);
}

void SeasonReviewer::keep(const GameReport& report) {
    const auto write = [store = store_, id = season_.games[current_].id, report] {
        return store.keep(id, report);
    };
    queue_.run(write, this, [this, report](const std::optional<QString>& problem) {
        if (problem) {
            emit finished(*problem);
            return;
        }
        season_.games[current_].report = report;
        emit progressed();
        readNext();
    });
}

} // namespace sightline
