#pragma once

#include "data/storage/WriteQueue.h"
#include "teach/coach/Reviewer.h"
#include "teach/progress/Season.h"

namespace sightline {

/// Reviews those games of a season that have no report yet, the latest first, and keeps each report as it is
/// made. So it can be destroyed at any time, and the next one goes on from there.
class SeasonReviewer : public QObject {
    Q_OBJECT

public:
    /// It starts at once. The season outlives it.
    SeasonReviewer(Season& season, SeasonStore store, EngineSpec engine, QObject* parent = nullptr);

signals:
    /// One more game has its report.
    void progressed();
    /// The problem is empty if every game is reviewed.
    void finished(const QString& problem);

private:
    void readNext();
    void review(const std::optional<GameRecord>& record);
    void keep(const GameReport& report);

    Season& season_;
    SeasonStore store_;
    Reviewer reviewer_;
    std::size_t current_ = 0;
    WriteQueue queue_;
};

} // namespace sightline
