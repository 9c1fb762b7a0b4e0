#pragma once

#include "chess/rules/Position.h"
#include "engine/search/Score.h"

#include <chrono>
#include <limits>
#include <vector>

namespace sightline::engine {

using Milliseconds = std::chrono::milliseconds;

/// A game so far. The search needs its past to see repetitions.
class GameLine {
public:
    explicit GameLine(const Position& start = Position::initial()) : steps_{{Move(), start}} {}

    struct Step {
        Move move;
        Position reached;
    };

    const std::vector<Step>& steps() const { return steps_; }
    const Position& position() const { return steps_.back().reached; }
    Move lastMove() const { return steps_.back().move; }
    int plies() const { return static_cast<int>(steps_.size()) - 1; }

    /// How often the position has stood on the board, counting this time.
    int occurrences() const {
        int count = 0;
        for (const Step& step : steps_)
            count += step.reached.key() == position().key();
        return count;
    }

    void play(Move move) { steps_.push_back({move, position().after(move)}); }
    void takeBack() { steps_.pop_back(); }

private:
    std::vector<Step> steps_;
};

struct TimeLeft {
    Milliseconds remaining{0};
    Milliseconds increment{0};
    /// Until the clock is next topped up; 0 if it never is.
    int movesToGo = 0;
};

/// The search ends at the first limit that it meets.
struct Limits {
    int depth = maxDepth;
    std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
    std::optional<Milliseconds> moveTime;
    std::optional<TimeLeft> clock;
    std::optional<int> mateIn;
};

enum class Purpose : std::uint8_t {
    Play,
    Ponder,  ///< as Play, but time does not run out before the ponder hit
    Analyse, ///< at full strength and without the book
};

struct Request {
    GameLine game;
    Limits limits;
    Purpose purpose = Purpose::Play;
    /// The moves to choose among; all if empty.
    std::vector<Move> candidates;
};

struct Variation {
    Score score = 0;
    std::vector<Move> moves;
    /// The search ended before it knew more than that the move is at least this good. The line is cut short.
    bool isLowerBound = false;
};

struct Report {
    int depth = 0;
    int selectiveDepth = 0;
    std::uint64_t nodes = 0;
    Milliseconds elapsed{0};
    /// Best first; empty if there is no legal move.
    std::vector<Variation> lines;

    /// The null move if there is none.
    Move bestMove() const { return lines.empty() ? Move() : lines.front().moves.front(); }
    Move expectedReply() const {
        return lines.empty() || lines.front().moves.size() < 2 ? Move() : lines.front().moves[1];
    }
};

/// How far a running search has got.
struct Progress {
    int depth = 0;
    std::uint64_t nodes = 0;
    Milliseconds elapsed{0};
    int movesLeft = 0;
};

} // namespace sightline::engine
