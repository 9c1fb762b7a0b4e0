#pragma once

#include "coach/Review.h"
#include "hosting/EngineProcess.h"

#include <set>

namespace sightline {

/// Has an engine look at each position of a review, in one process a core, then longer at the doubtful moves.
class Reviewer : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds usualMoveTime{70};
    /// Well above the longest game ever played, 538.
    static constexpr int mostPlies = 2000;

    explicit Reviewer(EngineSpec engine, QObject* parent = nullptr);

    /// Supersedes any earlier review. It ends in finished() or failed(), from the event loop.
    void start(Review review, std::chrono::milliseconds moveTime);
    void cancel();
    bool isRunning() const { return running_; }
    /// False once the program has turned out to be missing, or to be no engine.
    bool hasEngine() const { return hasEngine_; }
    const Review& review() const { return review_; }
    /// From 0 to 1.
    double progress() const;

signals:
    void progressed();
    void finished();
    void failed(const QString& message);

private:
    struct Analyst {
        std::unique_ptr<EngineProcess> engine;
        /// The position that it searches, or searched last.
        int ply = 0;
        bool busy = false;
        EngineLines lines;
    };

    void hire();
    void assign();
    void conclude(Analyst& analyst);
    void planSecondLook();
    void fail(const QString& message);

    EngineSpec spec_;
    std::vector<std::unique_ptr<Analyst>> analysts_;
    Review review_;
    std::chrono::milliseconds moveTime_{};
    std::set<int> waiting_;
    std::set<int> lookedAtTwice_;
    int searched_ = 0;
    bool hasEngine_ = true;
    bool running_ = false;
    bool heardScore_ = false;
    QTimer kickOff_;
};

} // namespace sightline
