#pragma once

#include "chess/rules/Position.h"
#include "chess/sight/Probe.h"

#include <string>
#include <vector>

namespace sightline {

/// One question for the probes, with their reports and the answer in words.
struct Inquiry {
    /// The board that the probes walk: for a move, the board after it.
    Placement board;
    Square origin;
    std::vector<ProbeReport> reports;
    std::string question;
    std::string answer;

    /// The length of the longest trail.
    std::size_t steps() const;
};

/// Is this square attacked by the opponent of the piece on it, or else by the waiting side?
Inquiry inquireAboutSquare(const Position& position, Square square);

/// For a move within reach. If it is illegal the probes start from the king, and otherwise from the piece.
Inquiry inquireAboutMove(const Position& position, Move move);

} // namespace sightline
