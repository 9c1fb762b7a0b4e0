#pragma once

#include "chess/rules/Position.h"

#include <random>
#include <string>
#include <vector>

namespace sightline {

/// An ending to practise. The learner is the side to move at its start.
struct Endgame {
    enum class Goal : std::uint8_t {
        Mate,
        Promote, ///< for good, or else win what stops the pawn
        Hold,    ///< until the draw is plain, or for `movesToHold`
    };
    static constexpr int movesToHold = 12;

    /// Stable: progress is stored under it.
    std::string id;
    std::string title;
    std::string task;
    /// How it is done, in a sentence or two.
    std::string method;
    Goal goal = Goal::Mate;
    /// A classic's position.
    std::string fen;
    /// Otherwise White has these beside the king, against a bare king, on random squares.
    std::vector<PieceType> men;

    bool isRandom() const { return fen.empty(); }
    /// A random one can be won, but not at once. None if that takes the tables, and they are missing.
    std::optional<Position> start(std::mt19937& random) const;
};

/// In the order in which to learn them, and in the user's language.
std::vector<Endgame> allEndgames();

} // namespace sightline
