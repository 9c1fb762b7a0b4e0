#include "teach/endgames/Tablebase.h"

#include "chess/rules/MoveGen.h"
#include "data/platform/Parts.h"

#include <array>
#include <cassert>
#include <mutex>

#include <gtb-probe.h>

namespace sightline {
namespace {

/// One side's men as the library wants them: two lists, each with a mark at its end.
struct GaviotaMen {
    GaviotaMen(const Position& position, Color side) {
        std::size_t count = 0;
        for (const Square square : position.pieces(side)) {
            squares[count] = static_cast<unsigned>(square.index());
            types[count] = static_cast<unsigned char>(tb_PAWN + static_cast<int>(position.at(square).type()));
            ++count;
        }
        squares[count] = tb_NOSQUARE;
        types[count] = tb_NOPIECE;
    }

    std::array<unsigned, 3> squares{};
    std::array<unsigned char, 3> types{};
};

void openTables() {
    constexpr std::size_t cacheBytes = 1 << 20;
    static const std::string folder = tablebaseFolder();
    static std::array<const char*, 2> folders{folder.c_str(), nullptr};
    tb_init(0, tb_CP4, folders.data());
    tbcache_init(cacheBytes, 0);
}

/// How many of the replies in a drawn position would lose it.
int losingReplies(const Position& position) {
    int count = 0;
    for (const Move move : legalMoves(position))
        count += perfectPlayIn(position.after(move)).value_or(PerfectPlay()).winner ? 1 : 0;
    return count;
}

/// The higher, the better for the side that has just moved.
int appealOf(const Position& reached) {
    constexpr int win = 1000;
    const PerfectPlay play = perfectPlayIn(reached).value_or(PerfectPlay());
    if (!play.winner)
        return losingReplies(reached);
    return play.winner == reached.sideToMove() ? play.plies - win : win - play.plies;
}

} // namespace

std::optional<PerfectPlay> perfectPlayIn(const Position& position) {
    if (position.occupied().count() > 3)
        return std::nullopt;
    if (position.occupied().count() == 2)
        return PerfectPlay();

    // The library keeps its state in globals.
    static std::mutex mutex;
    const std::lock_guard lock(mutex);
    if (tb_is_initialized() == 0)
        openTables();
    const GaviotaMen white(position, Color::White);
    const GaviotaMen black(position, Color::Black);
    unsigned result = tb_UNKNOWN;
    unsigned plies = 0;
    const unsigned mover = position.sideToMove() == Color::White ? tb_WHITE_TO_MOVE : tb_BLACK_TO_MOVE;
    if (tb_probe_hard(mover, tb_NOSQUARE, tb_NOCASTLE, white.squares.data(), black.squares.data(),
                      white.types.data(), black.types.data(), &result, &plies) == 0)
        return std::nullopt;
    if (result == tb_WMATE || result == tb_BMATE)
        return PerfectPlay{result == tb_WMATE ? Color::White : Color::Black, static_cast<int>(plies)};
    return result == tb_DRAW ? std::optional(PerfectPlay()) : std::nullopt;
}

Move perfectMoveIn(const Position& position) {
    Move best;
    int bestAppeal = 0;
    for (const Move move : legalMoves(position)) {
        const int appeal = appealOf(position.after(move));
        if (best.isNull() || appeal > bestAppeal) {
            best = move;
            bestAppeal = appeal;
        }
    }
    assert(!best.isNull());
    return best;
}

} // namespace sightline
