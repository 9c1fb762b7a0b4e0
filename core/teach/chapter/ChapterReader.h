#pragma once

#include "chess/pgn/RecordBuilder.h"

#include <functional>

namespace sightline {

/// Whether it has neither moves nor a position of its own, but something to read.
bool isOnlyWords(const GameRecord& record);

/// As readRecord, and it hands over the reader's problems. `text` is all that the reader was given. A
/// skeleton is passed over with a warning, since nothing that could be asked is lost with it.
std::optional<LoadedGame> readChapter(PgnReader& reader, std::string_view text,
                                      const std::function<void(PgnProblem)>& report);

} // namespace sightline
