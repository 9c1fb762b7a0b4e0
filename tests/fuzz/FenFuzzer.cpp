#include "tests/fuzz/Fuzz.h"

#include "chess/notation/Fen.h"
#include "chess/rules/MoveGen.h"
#include "chess/sight/Sight.h"

using namespace sightline;

// A FEN that is accepted reads back the same, and every legal move from it leads to a valid position.
void fuzz(std::string_view input) {
    const auto position = readFen(input);
    if (!position)
        return require(!position.error().message.empty());
    const auto again = readFen(fenOf(*position));
    require(again && again->key() == position->key());
    for (const Move move : legalMoves(*position)) {
        const Position after = position->after(move);
        require(!position->forbidders(move));
        require(!after.attackersOf(after.king(position->sideToMove()), after.sideToMove()));
    }
    for (const Square square : position->occupied()) {
        const Sight sight = sightOf(*position, square);
        require(!(sight.safe & sight.threatened));
    }
}
