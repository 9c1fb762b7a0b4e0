#include "chess/pgn/RecordBuilder.h"

#include "chess/pgn/RecordVisitor.h"

namespace sightline {

std::optional<LoadedGame> readRecord(PgnReader& reader) {
    RecordVisitor builder;
    auto game = reader.next(builder);
    if (!game)
        return std::nullopt;
    return LoadedGame{builder.finish(game->result), std::move(*game)};
}

} // namespace sightline
