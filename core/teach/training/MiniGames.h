#pragma once

#include "teach/training/Course.h"

#include <string>
#include <vector>

namespace sightline {

/// A game with few pieces and no kings. A pawn that reaches the far side wins, and so does taking everything.
struct MiniGame {
    QString id;
    QString title;
    QString rules;
    Piece icon;
    FreeBoard board;
};

/// In the user's language.
std::vector<MiniGame> miniGames();

enum class MiniOpponent : std::uint8_t { Machine, Friend };

/// Game after game. Against the machine the learner has White first, and then the sides change.
std::unique_ptr<Course> miniGameCourse(MiniGame game, MiniOpponent opponent, unsigned seed);

} // namespace sightline
