#pragma once

#include "chess/rules/Position.h"

#include <optional>

// Tries every move, so it is for mates in three at most.
namespace sightline {

/// A move that mates within so many moves against every defence.
std::optional<Move> matingMove(const Position& position, int moves);

/// For the side that defends: a move after which there is no mate within so many moves.
std::optional<Move> defenceAgainstMate(const Position& position, int moves);

} // namespace sightline
