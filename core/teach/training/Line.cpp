#include "teach/training/Line.h"

#include <cassert>

namespace sightline {

Situation Situation::after(Move move) const {
    Situation next = *this;
    if (isChess())
        next.board = position().after(move);
    else if (solo && placement()[move.from()].is(!sideToMove()))
        next.board = freeBoard().after(Move()).after(move);
    else if (solo)
        next.board = freeBoard().after(move).after(Move());
    else
        next.board = freeBoard().after(move);
    if (!move.isNull())
        next.stars -= move.destination();
    return next;
}

GameTree Line::tree() const {
    GameTree tree(at(0).position());
    NodeId last = NodeId::Root;
    for (std::size_t index = 0; index < size(); ++index)
        last = tree.add(last, move(index));
    return tree;
}

void Line::click(Square square) {
    Situation next = now();
    next.stars -= square;
    next.found |= square;
    steps_.push_back({next, Move()});
}

void Line::cutTo(std::size_t count) {
    assert(count <= size());
    steps_.resize(count + 1);
}

} // namespace sightline
