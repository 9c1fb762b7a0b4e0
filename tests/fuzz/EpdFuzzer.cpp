#include "tests/fuzz/Fuzz.h"

#include "chess/notation/Fen.h"
#include "chess/pgn/Encoding.h"
#include "chess/pgn/Epd.h"
#include "chess/pgn/PgnWriter.h"
#include "chess/pgn/RecordBuilder.h"
#include "chess/rules/MoveGen.h"

using namespace sightline;

// The input, up to any zero byte, is what follows a board on its line. No move is ever played from it, every
// solution is legal, and the position and its solutions survive being written as PGN.
void fuzz(std::string_view input) {
    const std::string line = "4k2r/1P6/8/3pP3/8/8/8/R3K2N " +
                             std::string(input.substr(0, input.find_first_of(std::string_view("\r\n\0", 3))));
    PgnReader reader(line);
    const auto game = readRecord(reader);
    require(game && game->record.tree.size() == 1 && !readRecord(reader));
    if (game->source.error)
        return;
    const std::vector<Move> solution = solutionOf(game->record);
    for (const Move move : solution)
        require(move.isNull() || legalMoves(game->record.tree.start()).contains(move));

    const std::string written = pgnOf(game->record);
    require(isUtf8(written));
    PgnReader second(written);
    const auto again = readRecord(second);
    require(again && fenOf(again->record.tree.start()) == fenOf(game->record.tree.start()));
    require(solutionOf(again->record) == solution);
}
