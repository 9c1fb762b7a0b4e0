#pragma once

#include "hosting/Thinking.h"
#include "record/Nag.h"

namespace sightline {

/// A side's winning chances from 0 to 100, with a draw as half a win; or a difference between two such.
using Chances = double;

Chances chancesOf(EngineScore score);

enum class Grade : std::uint8_t { Sound, Inaccuracy, Mistake, Blunder };

/// The least loss that earns each grade.
inline constexpr Table<Grade, Chances, 4> leastLoss{{0, 5, 10, 20}};

Grade gradeOf(Chances loss);
std::string nameOf(Grade grade);
/// "?!", "?" or "??". The grade is not Sound.
Nag glyphOf(Grade grade);

/// From 0 to 100, for one side's losses; none without a move.
std::optional<double> accuracyOf(const std::vector<Chances>& losses);

} // namespace sightline
