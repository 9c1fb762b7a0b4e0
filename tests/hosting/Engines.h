#pragma once

#include "engine/hosting/EngineProcess.h"
#include "tests/support/Chess.h"

using namespace std::chrono_literals;

namespace sightline::test {

/// The fake engine, with a folder of its own in which it leaves its traces.
struct FakeEngine {
    /// See FakeEngine.cpp for the quirks. The protocol is left to be detected.
    EngineSpec spec(const QString& quirks) const;
    QStringList heard() const;
    int timesStarted() const;
    int stillRunning() const;

    QTemporaryDir folder;
};

/// Longer than a busy computer takes. A test that waits for one of them to pass shortens that one.
Deadlines testDeadlines();

SearchRequest request(const QString& fen, const QString& moves, const SearchLimits& limits);
/// "e4 e5 Nf3"
QString sanLine(Position from, const std::vector<Move>& moves);

/// An engine, and all that it has signalled.
struct Hosted {
    explicit Hosted(const EngineSpec& spec, const Deadlines& deadlines = testDeadlines());

    /// Waits for the search to end: its move in SAN, or the failure's message.
    QString outcome(const SearchRequest& search);
    QString outcomeOfRunning(const SearchRequest& search);

    EngineProcess engine;
    std::optional<EngineIdentity> identity;
    EngineLines lines;
    int updates = 0;
    std::vector<Move> moves;
    std::vector<EngineFailure> failures;
};

} // namespace sightline::test
