#include "ui/art/BoardViewState.h"

#include <algorithm>

namespace sightline {
namespace {

/// The rectangle of squares that an arrow's ends span.
Bitboard squaresUnder(const Mark& mark) {
    Bitboard files;
    Bitboard ranks;
    for (int file = std::min(mark.from.file(), mark.to.file());
         file <= std::max(mark.from.file(), mark.to.file()); ++file)
        files |= Bitboard::ofFile(file);
    for (int rank = std::min(mark.from.rank(), mark.to.rank());
         rank <= std::max(mark.from.rank(), mark.to.rank()); ++rank)
        ranks |= Bitboard::ofRank(rank);
    return files & ranks;
}

/// The squares that show more than the bare board and a piece.
Bitboard markedSquares(const BoardViewState& state) {
    if (state.promotion || state.probes || state.end)
        return Bitboard::all();
    Bitboard marked = state.lastMove | state.premove | state.stars | state.found | state.sight.legal |
                      state.sight.safe | state.sight.threatened;
    for (const std::optional<Square>& square : {state.checkedKing, state.selected})
        if (square)
            marked |= *square;
    for (const Mark& mark : state.marks)
        marked |= squaresUnder(mark);
    for (const Mark& mark : state.explanation)
        marked |= squaresUnder(mark);
    for (const SquareBadge& badge : state.badges)
        marked |= badge.square;
    if (const auto& threats = state.threats) {
        marked |= threats->shadow | threats->hanging;
        for (const Contest& contest : threats->contests)
            marked |= contest.square;
        for (const Pin& pin : threats->pins)
            marked |= squaresUnder({pin.pinner, pin.behind});
    }
    return marked;
}

} // namespace

Bitboard squaresToRepaint(const BoardViewState& before, const BoardViewState& after) {
    return before.bottom == after.bottom ? markedSquares(before) | markedSquares(after) : Bitboard::all();
}

} // namespace sightline
