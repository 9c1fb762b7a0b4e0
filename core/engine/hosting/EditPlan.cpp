#include "engine/hosting/EditPlan.h"

#include "chess/rules/MoveGen.h"

namespace sightline {
namespace {

void replayDoubleStep(SearchRequest& request) {
    const auto passed = request.start.enPassant();
    if (!passed)
        return;
    Setup before = request.start.setup();
    before.sideToMove = !before.sideToMove;
    before.enPassant.reset();
    const int step = pawnStep(before.sideToMove);
    const Move move(Square(passed->index() - step), Square(passed->index() + step));
    std::swap(before.placement[move.from()], before.placement[move.to()]);
    if (const auto position = Position::from(before); position && legalMoves(*position).contains(move)) {
        request.start = *position;
        request.moves.insert(request.moves.begin(), move);
    }
}

/// Four plies that lead back to the same placement with fewer castling rights, but still all of `kept`.
std::optional<std::array<Move, 4>> findShuffle(const Position& start, Bitboard kept) {
    for (const Move ours : legalMoves(start)) {
        for (const Move theirs : legalMoves(start.after(ours))) {
            const std::array plies{ours, theirs, Move(ours.to(), ours.from()),
                                   Move(theirs.to(), theirs.from())};
            Position reached = start.after(ours).after(theirs);
            if (reached.castlingRooks() == start.castlingRooks() || kept - reached.castlingRooks())
                continue;
            for (const Move back : {plies[2], plies[3]})
                if (legalMoves(reached).contains(back))
                    reached.play(back);
            if (reached.placement() == start.placement())
                return plies;
        }
    }
    return std::nullopt;
}

void loseStaleRights(SearchRequest& request) {
    const Bitboard rights = request.start.castlingRooks();
    Setup assumed = request.start.setup();
    assumed.castlingRooks = assumed.possibleCastlingRooks();
    auto position = Position::from(assumed);
    if (!position)
        return;
    request.start = *position;
    std::vector<Move> shuffles;
    while (position->castlingRooks() != rights) {
        const auto plies = findShuffle(*position, rights);
        if (!plies)
            break;
        for (const Move move : *plies) {
            shuffles.push_back(move);
            position->play(move);
        }
    }
    request.moves.insert(request.moves.begin(), shuffles.begin(), shuffles.end());
}

} // namespace

SearchRequest expressedForEdit(const SearchRequest& request) {
    SearchRequest expressed = request;
    replayDoubleStep(expressed);
    loseStaleRights(expressed);
    return expressed;
}

} // namespace sightline
