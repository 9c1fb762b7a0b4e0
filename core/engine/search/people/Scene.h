#pragma once

#include "engine/search/people/RowWriter.h"
#include "engine/search/people/Survey.h"

namespace sightline::people {

/// What is worked out once for a position, and used in describing each of its moves.
struct Scene {
    Scene(const engine::GameLine& played, const Openings& known);

    /// The move made `plies` ago, counting from 1; the null move if the game does not go back so far.
    Move moveAgo(int plies) const {
        return plies <= game.plies() ? game.steps()[game.plies() + 1 - plies].move : Move();
    }
    /// Squares are numbered from the mover's side, so that one network serves both colours.
    Digit seen(Square square) const {
        return {Square(square.file(), rankFrom(us, square.rank())).index(), 64};
    }
    /// 0 for a position that is not among the openings.
    Digit openingOf(const Position& reached) const;

    const engine::GameLine& game;
    const Openings& openings;
    const Position& position;
    Color us;
    Survey survey;
    Points balance;
    engine::Score evaluation;
    bool mateThreatened;
    /// The most that any move wins once the captures are played out.
    Points bestGain = 0;
};

/// Nothing, a pawn, the exchange, a piece, a rook, a queen.
constexpr Digit stakeOf(Points points) {
    return graded(points, std::array{1, 2, 3, 4, 6});
}

/// Notes the facts about one move, which wins `gain` once the captures are played out. Returns the number of
/// rows taken, counting those before `firstRow`.
int describeMove(const Scene& scene, Move move, Points gain, int firstRow, MoveRows& rows);

} // namespace sightline::people
