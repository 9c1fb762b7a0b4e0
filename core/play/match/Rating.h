#pragma once

#include <span>

namespace sightline {

/// A rating by Glickman's Glicko-2, on the usual scale of points.
struct Rating {
    static constexpr double mostDeviation = 500;
    /// Keeps a rating able to follow someone who is improving.
    static constexpr double leastDeviation = 45;

    double value = 1500;
    /// The true strength is within twice this of the value, 19 times in 20.
    double deviation = mostDeviation;
    /// How erratic the results have been.
    double volatility = 0.06;

    struct Encounter;

    /// After one game or puzzle. `score` is 1 for a win, 0.5 for a draw and 0 for a loss.
    [[nodiscard]] Rating after(const Rating& opponent, double score) const;
    /// After a rating period with these games, of which there is at least one.
    [[nodiscard]] Rating after(std::span<const Encounter> games) const;
    /// Grows less certain: a year away takes a settled rating back to an uncertain one.
    [[nodiscard]] Rating afterIdleDays(double days) const;

    int rounded() const;

    bool operator==(const Rating&) const = default;
};

struct Rating::Encounter {
    Rating opponent;
    double score = 0;
};

} // namespace sightline
