#pragma once

#include "teach/training/FreeBoard.h"

#include <random>
#include <vector>

// Searches on boards without kings.
namespace sightline {

/// White moves again and again, to collect stars.
struct StarTask {
    FreeBoard board;
    Bitboard stars;
    /// Black's pieces are to be taken too.
    bool takesAll = false;
    /// No move may leave a piece where Black could take it.
    bool guarded = false;

    /// The squares that are still to be visited.
    Bitboard wanted() const { return takesAll ? stars | board.pieces(Color::Black) : stars; }
};

/// None if it cannot be done.
std::optional<std::vector<Move>> shortestWay(const StarTask& task);

/// The side to move's capture that wins most, once the other side has taken back; none if none wins anything.
std::optional<Move> winningCapture(const FreeBoard& board);
/// The points that a move takes, less what the other side then wins.
Points netGain(const FreeBoard& board, Move move);

/// How a mini-game stands.
enum class RaceState : std::uint8_t { Running, Arrived, AllTaken, Stuck };

/// After `last`, which wins for its side if a pawn has arrived or the other side has nothing left.
RaceState raceState(const FreeBoard& board, Move last);
/// Looks so many plies ahead, and chooses at random among equal moves. The game is running.
Move bestRaceMove(const FreeBoard& board, int depth, std::mt19937& random);

} // namespace sightline
