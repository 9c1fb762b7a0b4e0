#pragma once

#include "chess/rules/Position.h"

#include <chrono>
#include <vector>

namespace sightline {

/// The clocks as the engine to move sees them.
struct EngineClocks {
    std::chrono::milliseconds own{}, other{};
    std::chrono::milliseconds ownIncrement{}, otherIncrement{};
    /// Until more time is added; 0 if none will be.
    int movesToGo = 0;

    bool operator==(const EngineClocks&) const = default;
};

/// With no time, depth or number of nodes, the search is infinite.
struct SearchLimits {
    std::optional<std::chrono::milliseconds> moveTime;
    std::optional<int> depth;
    /// How many of the best lines to report, if the engine has the option MultiPV.
    int lines = 1;
    /// With these the engine divides its own time, and `moveTime` is only when it is made to move.
    std::optional<EngineClocks> clocks;
    /// XBoard has no such limit.
    std::optional<int> nodes;

    bool isInfinite() const { return !moveTime && !depth && !nodes; }
    bool operator==(const SearchLimits&) const = default;
};

struct SearchRequest {
    Position start = Position::initial();
    /// The moves since `start`, by which an engine knows repetitions. Null moves are allowed.
    std::vector<Move> moves;
    SearchLimits limits;

    /// The position to search.
    Position position() const;
    /// Whether every move is legal, and there is a move to find at the end.
    bool isSearchable() const;

    /// The same search with the history cut after the last null move, which few engines understand.
    SearchRequest withoutNullMoves() const;
    /// The same search with nothing in it that could be claimed as a draw.
    SearchRequest withoutHistory() const;
    /// Once nobody can castle, Chess960 is ordinary chess.
    std::optional<SearchRequest> asStandardChess() const;

    bool operator==(const SearchRequest&) const = default;
};

} // namespace sightline
