#include "play/match/Rating.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <numbers>

namespace sightline {
namespace {

/// Glicko-2 works in units in which a lead of 1 gives odds of e to 1.
constexpr double pointsPerUnit = 400 / std::numbers::ln10;
/// Glickman's tau: how fast volatility may change.
constexpr double volatilityDrift = 0.5;
constexpr double ratingPeriodsPerDay = 0.3;

/// Glickman's g: a result says less, the less is known of the opponent.
double reliabilityOf(double deviation) {
    const double units = deviation / pointsPerUnit;
    return 1 / std::sqrt(1 + 3 * units * units / (std::numbers::pi * std::numbers::pi));
}

double scoreForLead(double points, double reliability) {
    // The bounds keep a hopeless pairing from carrying no information at all, which would divide by zero.
    return std::clamp(1 / (1 + std::exp(-reliability * points / pointsPerUnit)), 1e-6, 1 - 1e-6);
}

/// The volatility that best explains a change of `surprise`, whose variance would otherwise be `variance`.
double likeliestVolatility(double old, double surprise, double variance) {
    const double start = std::log(old * old);
    const auto slope = [&](double x) {
        const double total = variance + std::exp(x);
        return std::exp(x) * (surprise * surprise - total) / (2 * total * total) -
               (x - start) / (volatilityDrift * volatilityDrift);
    };
    double low = start - 2;
    double high = start + 2;
    while (high - low > 1e-7) {
        const double middle = (low + high) / 2;
        if (slope(middle) > 0)
            low = middle;
        else
            high = middle;
    }
    return std::exp(low / 2);
}

} // namespace

Rating Rating::after(const Rating& opponent, double score) const {
    return after(std::array{Encounter{opponent, score}});
}

Rating Rating::after(std::span<const Encounter> games) const {
    assert(!games.empty() && deviation > 0 && volatility > 0);
    double information = 0;
    double surplus = 0;
    for (const auto& [opponent, score] : games) {
        assert(score >= 0 && score <= 1);
        const double reliability = reliabilityOf(opponent.deviation);
        const double expected = scoreForLead(value - opponent.value, reliability);
        information += reliability * reliability * expected * (1 - expected);
        surplus += reliability * (score - expected);
    }
    const double oldVariance = std::pow(deviation / pointsPerUnit, 2);
    const double newVolatility =
        likeliestVolatility(volatility, surplus / information, oldVariance + 1 / information);
    const double variance = 1 / (1 / (oldVariance + newVolatility * newVolatility) + information);
    return {value + pointsPerUnit * variance * surplus,
            std::clamp(pointsPerUnit * std::sqrt(variance), leastDeviation, mostDeviation), newVolatility};
}

Rating Rating::afterIdleDays(double days) const {
    const double drift = pointsPerUnit * volatility * std::sqrt(std::max(days, 0.0) * ratingPeriodsPerDay);
    return {value, std::min(std::hypot(deviation, drift), mostDeviation), volatility};
}

int Rating::rounded() const {
    return static_cast<int>(std::lround(value));
}

} // namespace sightline
