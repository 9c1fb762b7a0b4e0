#pragma once

#include "chess/rules/Position.h"

#include <vector>

namespace sightline {

/// An engine's opinion, for the side to move.
struct EngineScore {
    enum class Unit : std::uint8_t { Centipawns, MovesToMate };

    Unit unit = Unit::Centipawns;
    /// Negative when the side stands worse, or gets mated.
    int value = 0;

    bool isMate() const { return unit == Unit::MovesToMate; }
    /// The same opinion, for the other side.
    EngineScore operator-() const { return {unit, -value}; }
    /// Orders scores: a mate is worth more than any material, and a quick one most.
    int worth() const;

    bool operator==(const EngineScore&) const = default;
};

struct EngineLine {
    EngineScore score;
    int depth = 0;
    /// Legal, one after the other, and never empty.
    std::vector<Move> moves;

    bool operator==(const EngineLine&) const = default;
};

/// The best first.
using EngineLines = std::vector<EngineLine>;

/// A legal move in any spelling that engines use.
std::optional<Move> readEngineMove(const Position& position, std::string_view text);

/// Take one line of a search's output into `lines`, and say whether it held a line of play. A variation is
/// cut before its first illegal move.
bool mergeUciThinking(EngineLines& lines, const Position& position, std::string_view output, int wanted);
/// `scoredFor` is the side for which the engine's scores are positive, if not the one to move.
bool mergeXBoardThinking(EngineLines& lines, const Position& position, std::string_view output, int wanted,
                         std::optional<Color> scoredFor = {});

} // namespace sightline
