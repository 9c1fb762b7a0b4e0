#pragma once

#include "chess/tactics/Captures.h"

#include <string>
#include <vector>

namespace sightline {

/// What happens on a legal move's square if the opponent captures there.
struct Exchange {
    Bitboard captors;
    Move likeliestCapture;
    /// The mover's pieces that could answer that capture.
    Bitboard recaptors;
    /// For the mover, with what the move itself took.
    Points balance = 0;
};

/// Nothing if the opponent cannot capture the piece.
std::optional<Exchange> exchangeAfter(const Position& position, Move move);

/// The captures after `move` that the balance counts, in the order in which they are made.
std::vector<Move> capturesCounted(const Exchange& exchange, const Position& position, Move move);

/// What a lesson or an annotated game knows of a move, beyond its own square.
enum class MoveAim : std::uint8_t { Unknown, Sacrifice };

/// Each capture, and whether they win, trade or lose material. A sacrifice that forces mate, or that is known
/// to be meant, is not called a loss.
std::string describe(const Exchange& exchange, const Position& position, Move move,
                     MoveAim aim = MoveAim::Unknown);

/// "1 point", "3 points".
std::string pointsInWords(Points points);

} // namespace sightline
