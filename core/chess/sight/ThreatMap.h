#pragma once

#include "chess/tactics/Geometry.h"

#include <string>
#include <vector>

namespace sightline {

/// What the waiting side would do if it could move again.
struct Threat {
    enum class Kind : std::uint8_t { Mate, Capture, Fork };

    Kind kind;
    Move move;
    /// For a capture or a fork: the least that it wins.
    Points gain = 0;
    /// For a fork.
    Bitboard targets;
};

struct ThreatMap {
    /// How many of each side's pieces attack each square.
    ByColor<BySquare<std::uint8_t>> control;
    /// Pieces of either side that the other wins material by taking.
    Bitboard hanging;
    /// Those against a king, or against a queen by a cheaper piece.
    std::vector<Pin> pins;
    /// The gravest first; if there is a mate, nothing else. None while the side to move is in check.
    std::vector<Threat> threats;
};

ThreatMap threatMapOf(const Position& position);

/// Answers "what does my opponent threaten?" in a sentence.
std::string describeThreats(const Position& position, const std::vector<Threat>& threats);

/// Who attacks the piece on `square`, and who defends it. It is attacked.
std::string describeContest(const Position& position, Square square);

} // namespace sightline
