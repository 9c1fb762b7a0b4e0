#pragma once

#include "engine/hosting/EngineCatalog.h"
#include "engine/hosting/EngineProcess.h"
#include "play/match/Match.h"

namespace sightline {

/// The search for the position at `node`, with the moves that led to it.
SearchRequest requestFor(const GameTree& tree, NodeId node, const SearchLimits& limits);

/// Moves for whichever sides of a match are machines. It watches the match's head, and drops its search the
/// moment that moves, so a late reply never lands on another position.
class MachinePlayer : public QObject {
    Q_OBJECT

public:
    MachinePlayer(Match& match, EngineCatalog& catalog, QObject* parent);

    /// The time that a move usually takes at least, so that a person sees it happen.
    void setPause(std::chrono::milliseconds pause) { pause_ = pause; }

    /// While held, the machine thinks but does not move. Move Now overrides this.
    void setHeld(bool held);
    bool isThinking() const { return turn_.has_value() && !failed_; }
    bool hasFailed() const { return failed_; }
    /// Ends the thinking at once. After a failure, it starts the engine again.
    void moveNow();
    /// A person's move has just made a draw claimable. They may claim it with that move (FIDE 9.2 and 9.3),
    /// so the reply and the clocks wait until they have, or until playOn().
    bool awaitsClaim() const { return awaitsClaim_; }
    void playOn();
    /// Whether the machine that plays `side` would agree to a draw now.
    bool acceptsDraw(Color side) const;

signals:
    void changed();
    void failed(const sightline::EngineFailure& failure);

private:
    struct Turn {
        NodeId node;
        Color side;
        Machine machine;

        bool operator==(const Turn&) const = default;
    };
    struct Seat {
        Machine machine;
        std::unique_ptr<EngineProcess> engine;
        std::optional<EngineScore> opinion;
        /// Known once it has started.
        std::optional<EngineOptions> options;
    };

    void noticeTurn();
    void think();
    EngineProcess* engineFor(const Turn& turn);
    void search(const Turn& turn);
    bool bringsClaim(NodeId node) const;
    void applyHold();
    void playReply();
    void fail(const EngineFailure& failure);

    Match& match_;
    EngineCatalog& catalog_;
    ByColor<Seat> seats_;
    std::optional<Turn> turn_;
    std::optional<Move> reply_;
    bool failed_ = false;
    bool held_ = false;
    bool awaitsClaim_ = false;
    std::chrono::milliseconds pause_{700};
    QTimer pauseTimer_;
};

} // namespace sightline
