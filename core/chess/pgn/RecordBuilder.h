#pragma once

#include "chess/pgn/GameRecord.h"
#include "chess/pgn/PgnReader.h"

namespace sightline {

struct LoadedGame {
    /// A bad game holds what came before its error.
    GameRecord record;
    PgnGame source;
};

/// The reader's next game, with all its tags, variations and comments.
std::optional<LoadedGame> readRecord(PgnReader& reader);

} // namespace sightline
