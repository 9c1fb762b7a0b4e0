#pragma once

#include "chess/pgn/Nag.h"
#include "engine/hosting/Thinking.h"

namespace sightline {

/// A side's winning chances from 0 to 100, with a draw as half a win; or a difference between two such.
using Chances = double;

/// The one curve from a score to chances. It is lichess's.
Chances chancesOf(EngineScore score);

enum class Grade : std::uint8_t { Sound, Inaccuracy, Mistake, Blunder };

/// The least loss that earns each grade.
inline constexpr Table<Grade, Chances, 4> leastLoss{{0, 5, 10, 15}};

/// A move that seems to lose this much gets a closer look.
inline constexpr Chances doubtfulLoss = 7;

Grade gradeOf(Chances loss);
std::string nameOf(Grade grade);
/// "?!", "?" or "??". The grade is not Sound.
Nag glyphOf(Grade grade);

/// One move as accuracy sees it.
struct MoveCost {
    Color mover = Color::White;
    Chances loss = 0;
    /// After the move.
    Chances chancesForWhite = 50;
};

/// From 0 to 100, by lichess's formula; none if the side has no move among them.
std::optional<double> accuracyOf(const std::vector<MoveCost>& moves, Color side);

} // namespace sightline
