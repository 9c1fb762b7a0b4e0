#include "tests/fuzz/Fuzz.h"

#include "chess/pgn/Encoding.h"
#include "chess/pgn/PgnWriter.h"
#include "chess/pgn/RecordBuilder.h"

using namespace sightline;

// Whatever is read can be written as valid UTF-8, and that reads back cleanly as the same game.
void fuzz(std::string_view input) {
    const Encoding encoding = Encoding::ofFile(input);
    const std::string text = encoding.isWide() ? encoding.decode(input) : std::string(input);
    PgnReader reader(text);
    std::size_t lastEnd = 0;
    while (const auto game = readRecord(reader)) {
        const TextSpan span = game->source.span;
        require(span.begin >= lastEnd && span.end > span.begin && span.end <= text.size());
        lastEnd = span.end;

        const std::string written = pgnOf(game->record);
        require(isUtf8(written));
        PgnReader second(written);
        const auto again = readRecord(second);
        require(again && !again->source.error && !readRecord(second));
        require(again->record.tree.size() == game->record.tree.size());
        require(!game->source.finalPosition ||
                again->source.finalPosition->key() == game->source.finalPosition->key());
    }
}
