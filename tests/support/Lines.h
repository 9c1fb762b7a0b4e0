#pragma once

#include "chess/tactics/MoveLine.h"
#include "tests/support/Chess.h"

namespace sightline::test {

/// "e4 e5 Nf3", played from `start`.
inline std::vector<Move> movesFrom(Position start, const QString& text) {
    std::vector<Move> moves;
    for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
        moves.push_back(move(start, word));
        start.play(moves.back());
    }
    return moves;
}

inline MoveLine lineFrom(const QString& fen, const QString& text) {
    return {position(fen), movesFrom(position(fen), text)};
}

} // namespace sightline::test
