#pragma once

#include "teach/progress/Topic.h"

namespace sightline {

/// How often a topic comes up in the games of people of any rating: a logistic curve, which bench/progress
/// fits to games from lichess.
struct Norm {
    /// There were too few games of weaker people to say anything of them.
    static constexpr int leastRating = 600;
    static constexpr int mostRating = 2600;

    /// For a constant, the rating, and the game's slowness.
    using Terms = std::array<double, 3>;

    Terms weights{};
    /// The standard error of each.
    Terms errors{};
    /// How many times wider than chance alone would make it one game's count varies. At least 1.
    double spread = 1;
    /// What it was fitted to.
    Frequency measured;

    static Terms termsOf(const SeasonGame& game);
    double shareAt(const Terms& terms) const;

    /// None for a topic that the table lacks.
    static std::optional<Norm> of(const Topic& topic);
};

} // namespace sightline
