#pragma once

#include "chess/pgn/GameTree.h"
#include "chess/pgn/Outcome.h"
#include "chess/pgn/Tags.h"

namespace sightline {

/// Lines that begin with "%". They are some other program's, and are only kept.
struct EscapeLines {
    /// How many moves of the main line come before them.
    int ply = 0;
    /// Each with its "%" and a line feed.
    std::string text;
};

/// All that a PGN game holds.
struct GameRecord {
    GameTree tree;
    Tags tags;
    Result result = Result::Unknown;
    /// By ascending ply.
    std::vector<EscapeLines> escapes;

    std::string_view playerName(Color side) const {
        return tags.value(side == Color::White ? "White" : "Black");
    }
};

} // namespace sightline
