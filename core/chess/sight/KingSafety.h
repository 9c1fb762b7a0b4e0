#pragma once

#include "chess/sight/Verdict.h"

namespace sightline {

/// A board, and the square on it where the mover's king must not be attacked.
struct KingPost {
    Placement board;
    Square square;
};

/// One post after an ordinary move; for castling, one for each square on the king's way.
std::vector<KingPost> kingPosts(const Position& position, Move move);

/// The verdict on a move within reach, found by sending probes from each of the king's posts.
Verdict judgeKingSafety(const Position& position, Move move);

} // namespace sightline
