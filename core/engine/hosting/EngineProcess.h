#pragma once

#include "engine/hosting/Dialect.h"
#include "engine/hosting/ProtocolDetector.h"
#include "engine/hosting/SlowStart.h"

namespace sightline {

/// An engine in a process of its own. Nothing here blocks, every call may be made at any time, and signals
/// come from the event loop, never from inside a call. A search that is neither cancelled nor superseded ends
/// in exactly one bestMove() or failed(). After a failure, the next search starts the engine afresh.
class EngineProcess : public QObject {
    Q_OBJECT

public:
    explicit EngineProcess(EngineSpec spec, QObject* parent = nullptr, const Deadlines& deadlines = {});
    ~EngineProcess() override;

    /// With the protocol once it is detected, and the options set since.
    const EngineSpec& spec() const { return spec_; }
    /// Whether a search has been asked for, and has not ended.
    bool isSearching() const { return wanted_.has_value(); }

    /// Starts the program, if it is not running. search() does so too.
    void start();
    /// Cancels the search and ends the program.
    void shutDown();

    /// Supersedes any earlier search.
    void search(const SearchRequest& request);
    /// Ends the search, an infinite one too, with the best move so far.
    void moveNow();
    void cancel();
    /// The next search belongs to another game.
    void newGame() { newGame_ = true; }
    /// Takes effect before the next search. An option that the engine lacks is ignored. A button needs no
    /// value.
    void setOption(const QString& name, const QString& value = {});
    /// Ends a wait that startingSlowly() announced. failed() follows.
    void stopWaiting();

signals:
    /// True once the engine has been loading for a while, and false when that is over, however it ended.
    void startingSlowly(bool waiting);
    /// Each time that the program has started.
    void ready(const sightline::EngineIdentity& identity);
    /// For the latest search only: at most ten times a second, and once more before its move.
    void linesChanged(const sightline::EngineLines& lines);
    /// Legal in the position of the latest search.
    void bestMove(sightline::Move move);
    void failed(const sightline::EngineFailure& failure);

private:
    enum class State : std::uint8_t { Off, Detecting, Greeting, Idle, Preparing, Searching, Abandoning };
    using Kind = EngineFailure::Kind;

    /// The search that the caller is waiting for.
    struct Search {
        SearchRequest request;
        Position position;
        EngineLines lines;
        bool hurried = false;
        bool claimed = false;
        /// Whether the engine was given the position alone, having claimed a result with the history.
        bool retried = false;
    };

    void launch();
    void enter(State state);
    void waitFor(Deadlines::Time time, std::function<void()> otherwise);
    void expectAnswer();
    void read(const std::string& line);
    void finishGreeting();
    void advance();
    void go();
    void watchSilence();
    void hurry();
    void readInSearch(const Dialect::Reply& reply, const std::string& line);
    void takeMove(const std::string& text);
    void takeClaim(const std::string& claim);
    void abandon();
    void deliver(Move move);
    void closeChild();
    void fail(Kind kind, const QString& detail = {});
    void report(const EngineFailure& failure);

    EngineSpec spec_;
    Deadlines deadlines_;
    ProtocolDetector detector_;
    SlowStart slowStart_;
    ChildProcess::Handle child_;
    std::unique_ptr<Dialect> dialect_;
    State state_ = State::Off;
    std::optional<Search> wanted_;
    /// Counts requests and cancellations, to notice one made by a slot.
    std::uint64_t generation_ = 0;
    bool newGame_ = true;
    bool watchingSilence_ = false;
    OptionValues unsentOptions_;
    QTimer deadline_;
    std::function<void()> onDeadline_;
    QTimer nextStep_;
    QTimer nextUpdate_;
};

} // namespace sightline
