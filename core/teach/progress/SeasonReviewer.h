#pragma once

#include "data/storage/WriteQueue.h"
#include "teach/coach/Reviewer.h"
#include "teach/progress/Season.h"

namespace sightline {

/// Reviews those of a season's latest games that have no report yet, the latest first, and keeps each report
/// as it is made. So it can be destroyed at any time, and the next one goes on from there.
class SeasonReviewer : public QObject {
    Q_OBJECT

public:
    /// It starts at once.
    SeasonReviewer(const Season& season, std::size_t latest, ReportStore store, EngineSpec engine);

signals:
    /// The games with this id have their report, and it is on disk.
    void reviewed(const QString& id, const sightline::GameReport& report);
    /// The problem is empty if every game is reviewed.
    void finished(const QString& problem);

private:
    void readNext();
    void review(const std::optional<GameRecord>& record);
    void keep(const FullReport& full);

    /// The games that are still to do, the next one last.
    Season waiting_;
    ReportStore store_;
    Reviewer reviewer_;
    WriteQueue queue_;
};

} // namespace sightline
