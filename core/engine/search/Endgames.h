#pragma once

#include "chess/rules/Position.h"
#include "engine/search/Score.h"

namespace sightline::engine {

inline bool hasBareKing(const Position& position) {
    return !position.pieces(Color::White).several() || !position.pieces(Color::Black).several();
}

/// For the side to move, if the result against a bare king is known: a win scores by how near the mate is.
std::optional<Score> bareKingScore(const Position& position);

inline constexpr int fullyWinnable = 64;

/// How much of its advantage the leader can hope to turn into a win, out of `fullyWinnable`.
int winnability(const Position& position, Color leader);

} // namespace sightline::engine
