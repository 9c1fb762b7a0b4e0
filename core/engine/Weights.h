#pragma once

#include "engine/Terms.h"

namespace sightline::engine {

// Written by `bench/engine/run tune`.
// clang-format off
inline constexpr std::array<Weight, weightCount> weights{{
    // Material, by piece
    {48, 142}, {224, 396}, {241, 420}, {297, 677}, {694, 1207},
    // Placement, by piece, rank and distance from the side of the board
    {0, 0}, {0, 0}, {0, 0}, {0, 0}, {-11, -4}, {-8, -2}, {-9, 0}, {-5, 0},
    {-14, -9}, {-10, -14}, {-16, -12}, {-5, -9}, {-6, -2}, {-3, -8}, {2, -18}, {3, -21},
    {-3, 8}, {-2, -5}, {12, -13}, {15, -15}, {3, 13}, {21, 11}, {7, 19}, {24, 10},
    {5, 18}, {-3, 23}, {9, 18}, {10, 19}, {0, 0}, {0, 0}, {0, 0}, {0, 0},
    {-10, -3}, {3, -15}, {-13, -20}, {-10, 2}, {-8, 4}, {-9, 2}, {-10, -8}, {-7, -10},
    {-3, -13}, {-6, -12}, {-12, -3}, {-11, 0}, {-5, 2}, {2, 1}, {-7, 10}, {-7, 6},
    {4, -2}, {-6, -6}, {4, 9}, {-2, 19}, {-3, -2}, {6, 0}, {6, 9}, {16, 5},
    {1, 8}, {6, 4}, {21, 0}, {17, 17}, {-4, 1}, {0, 4}, {1, 5}, {1, 4},
    {2, -12}, {4, 2}, {-5, -6}, {-8, -2}, {3, -2}, {-1, -9}, {11, -9}, {-12, -1},
    {6, -5}, {8, 3}, {-8, 7}, {-5, 13}, {0, 4}, {-5, 1}, {-5, 13}, {-2, 4},
    {-4, -1}, {2, 6}, {-1, 8}, {1, 4}, {2, -1}, {4, 7}, {6, 3}, {5, 7},
    {-6, 0}, {-17, 0}, {-9, -5}, {4, 1}, {-6, -7}, {-1, -1}, {-6, -2}, {-7, -2},
    {-11, -4}, {1, -11}, {-4, -6}, {3, -17}, {-7, -9}, {-6, -5}, {3, -14}, {-3, -11},
    {-9, -9}, {-5, -3}, {1, -12}, {-4, -6}, {-24, 5}, {-10, -4}, {-11, 7}, {-7, 6},
    {-1, 7}, {4, 3}, {13, 9}, {4, 10}, {-4, 9}, {8, 12}, {18, 5}, {17, 4},
    {-5, 5}, {3, 9}, {-3, 7}, {7, 4}, {2, 2}, {3, 6}, {5, 9}, {5, 5},
    {4, 2}, {1, 11}, {6, -10}, {5, 7}, {-3, -3}, {14, -1}, {7, 1}, {9, -8},
    {13, -10}, {-2, 11}, {-3, 10}, {-2, 4}, {-3, -10}, {-1, 3}, {-8, 4}, {-11, 14},
    {2, -9}, {-1, 1}, {-6, 5}, {-9, 6}, {-11, -3}, {8, -3}, {0, 5}, {2, -2},
    {3, 2}, {-16, -3}, {-5, -5}, {-3, -1}, {1, -2}, {1, 3}, {-1, -2}, {-4, -5},
    {-19, -34}, {-3, -22}, {-4, -24}, {-4, -23}, {-4, -25}, {2, -13}, {-2, -9}, {-4, -14},
    {-3, -14}, {7, -9}, {11, -5}, {-7, -6}, {-4, 1}, {5, 6}, {-6, 4}, {3, 8},
    {1, 10}, {3, 19}, {1, 17}, {2, 15}, {3, 13}, {7, 22}, {4, 24}, {2, 18},
    {0, -2}, {2, 13}, {2, 4}, {1, 11}, {0, -2}, {1, 3}, {1, 6}, {2, 8},
    // Having the move
    {29, 33},
    // The bishop pair
    {21, 40},
    // Knight mobility, by squares
    {-11, -4}, {-36, -20}, {-15, -23}, {-12, -9}, {-4, 0}, {-1, 17}, {4, 16}, {10, 19},
    {10, 21},
    // Bishop mobility, by squares
    {-16, -7}, {-17, -19}, {-15, -16}, {-12, -9}, {-5, -9}, {-3, 3}, {-2, 8}, {1, 9},
    {3, 10}, {2, 12}, {3, 11}, {6, 12}, {5, 8}, {2, 7},
    // Rook mobility, by squares
    {-3, -1}, {-9, -12}, {-10, -14}, {-7, -14}, {-8, -10}, {-3, -5}, {-5, -1}, {-6, 1},
    {-3, 7}, {1, 6}, {1, 10}, {6, 11}, {5, 14}, {7, 10}, {14, 13},
    // Queen mobility, by pairs of squares
    {-2, 0}, {-7, 0}, {-1, -6}, {-3, -23}, {-4, 0}, {-4, 2}, {-1, 6}, {6, -2},
    {-1, 13}, {-1, 12}, {-1, 3}, {6, 8}, {0, 1}, {-1, -1},
    // An outpost for a knight, for a bishop
    {17, 13}, {20, 16},
    // A minor piece behind a pawn
    {4, 7},
    // Own pawns on a bishop's colour: free, blocked
    {-4, 0}, {-3, -13},
    // A rook's file: half open, open
    {3, 5}, {10, 8},
    // Each step from a piece to its own king, then to the other
    {-2, -3}, {0, -2}, {1, 0}, {0, 5}, {-5, -1}, {-3, 4}, {-5, 4}, {-1, -16},
    // A doubled pawn
    {-1, -17},
    // An isolated pawn: on a closed file, on an open one
    {-5, -3}, {-9, -11},
    // A backward pawn: on a closed file, on an open one
    {-4, -1}, {-13, -13},
    // A pawn that a pawn defends, by rank
    {0, 0}, {0, 0}, {9, 5}, {1, 8}, {5, 16}, {20, 3}, {4, 16},
    // A pawn beside a pawn, by rank
    {0, 0}, {1, -1}, {2, 5}, {4, 7}, {5, 17}, {6, 8}, {1, 2},
    // A passed pawn, by rank
    {0, 0}, {8, 1}, {-3, -4}, {-11, 17}, {6, 32}, {20, 54}, {21, 78},
    // A passed pawn that is blocked, by rank
    {0, 0}, {-14, 4}, {3, 2}, {0, -6}, {-2, -8}, {3, -16}, {-15, -5},
    // A passed pawn whose path is not attacked, by rank
    {0, 0}, {-6, -4}, {-1, 3}, {-1, 7}, {0, 9}, {14, 26}, {10, 39},
    // Each step from a passed pawn to its own king, by rank
    {0, 0}, {-3, 1}, {0, -1}, {11, -12}, {3, -9}, {-2, -8}, {16, -6},
    // Each step from a passed pawn to the other king, by rank
    {0, 0}, {2, -2}, {5, 1}, {-8, 10}, {-1, 9}, {4, 12}, {15, 18},
    // A passed pawn that nothing can catch
    {0, 7},
    // The nearest own pawn on the king's file, then beside it, by rank (0 for none)
    {-8, -6}, {8, -5}, {3, -11}, {-1, -3}, {-3, 2}, {-4, 6}, {2, 17}, {-7, -4},
    {6, -4}, {4, -8}, {-5, -3}, {-5, -1}, {0, 3}, {3, 17},
    // The nearest enemy pawn on those files, free then blocked, by rank (0 for none)
    {1, 7}, {4, 2}, {-6, 12}, {-12, 10}, {-4, 6}, {5, 2}, {1, 4}, {0, 0},
    {0, 0}, {-13, -14}, {-4, -2}, {14, -9}, {8, -3}, {4, -17},
    // Each right to castle
    {0, 6},
    // Each attack on the king's zone, by piece from the knight
    {3, -4}, {3, 3}, {-2, 4}, {0, 2},
    // Attacks on the zone by a queen and her helpers, by their number
    {0, -2}, {-1, 6}, {9, 2}, {11, 13}, {19, 12}, {21, 8}, {25, 11}, {16, 5},
    {8, 2}, {5, 2}, {2, 1}, {1, 0},
    // Each attacked square of the zone that only king or queen defends
    {5, -5},
    // A safe check, by piece from the knight
    {30, 6}, {6, 22}, {38, 6}, {11, 41},
    // Any other check, by piece from the knight
    {-1, 0}, {4, 13}, {15, -6}, {0, 14},
    // A pawn's threat, by victim: waiting, then with the move
    {12, 2}, {28, 10}, {27, 20}, {15, 19}, {26, 8}, {7, -1}, {22, 11}, {14, 6},
    {8, 4}, {3, 1},
    // A minor piece's threat, by victim: waiting, then with the move
    {3, 14}, {22, 30}, {34, 22}, {25, 10}, {23, 3}, {4, 13}, {11, 30}, {27, 19},
    {18, 8}, {11, 2},
    // A rook's threat, by victim: waiting, then with the move
    {-1, 22}, {8, 14}, {-1, 17}, {-2, 0}, {24, 9}, {6, 13}, {20, 14}, {28, 18},
    {-7, 2}, {12, 5},
    // An undefended man under attack: waiting, with the move
    {2, 26}, {10, 33},
    // A safe pawn push that would attack a piece
    {15, 16},
    // Each square that both attack and the enemy does not hold firmly
    {2, 2},
}};
// clang-format on

} // namespace sightline::engine
