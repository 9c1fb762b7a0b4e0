#pragma once

#include "record/GameTree.h"
#include "record/Outcome.h"
#include "record/Tags.h"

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
