#pragma once

#include "teach/coach/Adviser.h"
#include "teach/coach/Review.h"
#include "teach/coach/Thinker.h"

#include <QPointer>

#include <set>

namespace sightline {

/// The review of a game's main line, with its last book move known.
Review reviewOfGame(const GameTree& tree);

/// Fills a review with an engine's opinions, in rounds. What a round asks depends only on the answers to the
/// rounds before it, so the number of cores and their speed change nothing.
class Reviewer : public QObject {
    Q_OBJECT

public:
    /// Well above the longest game ever played, 538.
    static constexpr int mostPlies = 2000;
    /// How often an explanation may come back with more queries.
    static constexpr int mostProofRounds = 14;

    enum class Depth : std::uint8_t {
        Quick,    ///< glances only
        Mistakes, ///< a longer look at the doubtful moves
        Full,     ///< and a look at the rivals of the good ones, for praise
    };

    explicit Reviewer(Adviser& adviser, QObject* parent = nullptr);
    /// With an adviser of its own.
    explicit Reviewer(EngineSpec engine, QObject* parent = nullptr);
    ~Reviewer() override { cancel(); }

    /// Supersedes any earlier review. It ends in finished() or failed(), from the event loop.
    void start(Review review, Depth depth = Depth::Full);
    void cancel();
    bool isRunning() const { return round_ != Round::Done; }
    Adviser& adviser() { return *adviser_; }
    const Review& review() const { return review_; }
    /// Review::verdicts(), once it has finished. Until then they are only graded.
    std::vector<MoveReview> verdicts() const { return isRunning() ? review_.graded() : verdicts_; }
    /// From 0 to 1.
    double progress() const;
    /// A sentence on the positions that the engine refused or died on; empty if there were none.
    QString gaps() const;

signals:
    void progressed();
    void finished();
    void failed(const QString& message);

private:
    enum class Round : std::uint8_t { Start, Glance, Study, Proof, Praise, Done };

    void advance();
    void plan();
    void planGlances();
    bool planStudies();
    bool learnFromGame();
    bool planChallenges();
    void challenge(int ply);
    bool planProofs();
    void noteFinding(int ply, const Finding& finding, Adviser::Effort effort);
    void planRivals();
    Adviser::Effort effortFor(const SearchRequest& request, int ply, const Query& query);
    /// Less than is wanted, once the allowance is spent.
    Adviser::Effort longLookAt(const SearchRequest& request, Adviser::Effort wanted = Adviser::Effort::Study);
    SearchRequest requestAt(int ply) const;
    void ask(const SearchRequest& request, Adviser::Effort effort,
             std::function<void(const EngineLines&)> take);
    void askOpinion(int ply, Adviser::Effort effort);
    void noteAnswer();
    void fail(const QString& message);

    QPointer<Adviser> adviser_;
    Thinker thinker_;
    Review review_;
    std::vector<MoveReview> verdicts_;
    Depth depth_ = Depth::Full;
    Round round_ = Round::Done;
    std::set<int> studied_;
    std::set<int> challenged_;
    std::set<int> revised_;
    std::vector<std::pair<SearchRequest, Adviser::Effort>> longLooks_;
    /// On those, in glances.
    int spent_ = 0;
    int proofRounds_ = 0;
    int answers_ = 0;
    bool heardScore_ = false;
    QTimer kickOff_;
};

} // namespace sightline
