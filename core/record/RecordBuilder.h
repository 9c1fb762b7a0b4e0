#pragma once

#include "record/GameRecord.h"
#include "record/PgnReader.h"

namespace sightline {

struct LoadedGame {
    /// A bad game holds what came before its error.
    GameRecord record;
    PgnGame source;
};

/// The reader's next game, with all its tags, variations and comments.
std::optional<LoadedGame> readRecord(PgnReader& reader);

} // namespace sightline
