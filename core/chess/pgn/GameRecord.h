#pragma once

#include "chess/pgn/GameTree.h"
#include "chess/pgn/Outcome.h"
#include "chess/pgn/Tags.h"

namespace sightline {

/// All that a PGN game holds.
struct GameRecord {
    GameTree tree;
    Tags tags;
    Result result = Result::Unknown;

    std::string_view playerName(Color side) const {
        return tags.value(side == Color::White ? "White" : "Black");
    }
};

} // namespace sightline
