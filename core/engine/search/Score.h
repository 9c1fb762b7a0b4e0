#pragma once

#include <optional>

namespace sightline::engine {

/// Hundredths of a pawn for the side to move, or a mate counted in plies from the root.
using Score = int;

inline constexpr int maxPly = 128;
inline constexpr int maxDepth = 100;
inline constexpr Score mateScore = 32000;
inline constexpr Score infiniteScore = mateScore + 1;
inline constexpr Score slowestMate = mateScore - 2 * maxPly;

constexpr Score matedAt(int ply) {
    return ply - mateScore;
}
constexpr bool isMate(Score score) {
    return score >= slowestMate || score <= -slowestMate;
}

/// Negative when the side to move is the one to be mated.
constexpr std::optional<int> movesToMate(Score score) {
    if (!isMate(score))
        return std::nullopt;
    return score > 0 ? (mateScore - score + 1) / 2 : -(mateScore + score) / 2;
}

} // namespace sightline::engine
