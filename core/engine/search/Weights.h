#pragma once

#include "engine/search/Terms.h"

namespace sightline::engine {

// Written by `bench/engine/run tune`.
// clang-format off
inline constexpr std::array<Weight, weightCount> weights{{
    // Material, by piece
    {54, 153}, {222, 450}, {243, 478}, {299, 770}, {604, 1437},
    // Placement, by piece, rank and distance from the side of the board
    {0, 0}, {0, 0}, {0, 0}, {0, 0}, {-15, -10}, {-9, -12}, {-11, -6}, {-19, -4},
    {-17, -15}, {-6, -15}, {-19, -16}, {-16, -14}, {-11, -4}, {-9, -9}, {-2, -25}, {0, -23},
    {-5, 8}, {-2, -5}, {3, -19}, {12, -23}, {24, 3}, {19, 8}, {13, 14}, {18, 8},
    {6, 31}, {16, 57}, {7, 35}, {27, 36}, {0, 0}, {0, 0}, {0, 0}, {0, 0},
    {8, 6}, {-6, -34}, {-22, -32}, {-19, 7}, {-7, 7}, {0, 1}, {-10, -2}, {-4, -15},
    {-4, -8}, {1, -15}, {-6, -16}, {-11, 4}, {5, -4}, {-6, 20}, {5, 5}, {-3, 15},
    {21, -2}, {5, 5}, {6, 13}, {8, 12}, {-18, 2}, {-4, 5}, {-4, 2}, {33, 8},
    {17, 3}, {9, 23}, {21, -1}, {21, -1}, {-19, -9}, {-7, -8}, {-21, -12}, {9, 17},
    {-5, -4}, {14, 10}, {-7, -18}, {-12, 0}, {-12, -9}, {3, -21}, {19, -25}, {-9, -1},
    {7, -17}, {13, 8}, {1, 8}, {5, 6}, {5, -3}, {-12, 14}, {-3, 12}, {9, 11},
    {-5, -5}, {4, 6}, {11, 7}, {11, 15}, {14, -1}, {10, -1}, {-10, 3}, {20, 0},
    {12, -3}, {-19, 14}, {-14, 7}, {14, -4}, {-17, -3}, {-7, 2}, {-20, -3}, {-21, -5},
    {-7, -26}, {9, -29}, {4, -23}, {14, -35}, {-21, -14}, {7, -23}, {4, -15}, {-1, -23},
    {-21, -9}, {-7, 7}, {-7, -9}, {-1, -7}, {-20, 3}, {-9, 8}, {-11, 4}, {0, 3},
    {-20, 7}, {-6, 19}, {14, 13}, {10, 14}, {-17, 18}, {18, 8}, {13, 6}, {28, 7},
    {-21, 15}, {8, 19}, {0, 10}, {5, 15}, {4, -3}, {9, 1}, {11, 24}, {10, 16},
    {15, -1}, {9, 6}, {11, -11}, {16, 3}, {-4, -7}, {7, 2}, {15, -4}, {10, -6},
    {10, -22}, {9, 4}, {-6, 11}, {-7, 12}, {-5, -7}, {-3, 7}, {-9, 7}, {-25, 49},
    {12, -21}, {-4, 1}, {-6, 0}, {-6, 3}, {-8, -9}, {20, -17}, {-9, 16}, {11, -9},
    {-15, 3}, {-11, 6}, {-13, -10}, {-1, -5}, {-2, 11}, {-17, -2}, {13, -8}, {-6, -5},
    {-25, -44}, {1, -37}, {7, -42}, {-6, -30}, {-10, -39}, {-2, -23}, {12, -27}, {2, -19},
    {-15, -20}, {14, -23}, {12, -12}, {-20, -3}, {-21, -1}, {10, 4}, {-9, 9}, {4, 10},
    {6, 15}, {4, 23}, {-1, 26}, {-8, 22}, {12, 16}, {11, 13}, {5, 26}, {-4, 38},
    {4, 2}, {7, 20}, {4, 27}, {-2, 19}, {1, 17}, {2, 15}, {5, 14}, {0, 4},
    // Having the move
    {26, 33},
    // The bishop pair
    {28, 61},
    // Knight mobility, by squares
    {-42, -5}, {-22, -63}, {-7, -25}, {-5, -9}, {5, 3}, {11, 17}, {16, 24}, {20, 28},
    {22, 28},
    // Bishop mobility, by squares
    {-33, -30}, {-17, -53}, {-13, -28}, {-10, -10}, {-2, -9}, {1, 4}, {2, 11}, {6, 15},
    {10, 12}, {5, 17}, {10, 14}, {13, 22}, {21, 14}, {4, 19},
    // Rook mobility, by squares
    {-21, -7}, {-14, -24}, {-5, -40}, {-7, -21}, {-4, -19}, {1, -8}, {-1, 3}, {0, 2},
    {2, 8}, {5, 8}, {4, 14}, {12, 15}, {6, 21}, {14, 19}, {8, 28},
    // Queen mobility, by pairs of squares
    {-3, -1}, {-16, -2}, {-6, -34}, {-4, -33}, {-5, -1}, {-2, 6}, {0, 18}, {8, 3},
    {4, 15}, {3, 18}, {7, 2}, {9, 7}, {4, 2}, {2, -1},
    // An outpost for a knight, for a bishop
    {17, 10}, {26, 17},
    // A minor piece behind a pawn
    {4, 5},
    // Own pawns on a bishop's colour: free, blocked
    {-5, -2}, {-5, -13},
    // A rook's file: half open, open
    {9, 4}, {18, 5},
    // Each step from a piece to its own king, then to the other
    {-3, -4}, {1, -4}, {3, -1}, {-2, 8}, {-3, 0}, {-2, 5}, {-4, 4}, {-7, -16},
    // A doubled pawn
    {-6, -24},
    // An isolated pawn: on a closed file, on an open one
    {-2, -4}, {-10, -17},
    // A backward pawn: on a closed file, on an open one
    {-3, 4}, {-9, -13},
    // A pawn that a pawn defends, by rank
    {0, 0}, {0, 0}, {12, 9}, {6, 9}, {11, 19}, {-3, 17}, {32, 89},
    // A pawn beside a pawn, by rank
    {0, 0}, {2, 3}, {5, 7}, {5, 14}, {1, 29}, {19, 59}, {5, 16},
    // A passed pawn, by rank
    {0, 0}, {14, 4}, {0, 3}, {-13, 31}, {15, 74}, {33, 125}, {56, 160},
    // A passed pawn that is blocked, by rank
    {0, 0}, {-23, 7}, {7, 2}, {10, -20}, {5, -19}, {9, -37}, {-36, -41},
    // A passed pawn whose path is not attacked, by rank
    {0, 0}, {-10, -1}, {0, 10}, {-8, 19}, {-2, 32}, {9, 66}, {30, 102},
    // Each step from a passed pawn to its own king, by rank
    {0, 0}, {-6, -5}, {-5, 2}, {10, -14}, {-3, -17}, {-4, -18}, {10, -22},
    // Each step from a passed pawn to the other king, by rank
    {0, 0}, {-4, -3}, {8, -10}, {-13, 19}, {-4, 22}, {-7, 37}, {20, 42},
    // A passed pawn that nothing can catch
    {0, 48},
    // The nearest own pawn on the king's file, then beside it, by rank (0 for none)
    {-11, -13}, {13, -8}, {12, -18}, {0, -4}, {-19, 8}, {-7, 17}, {13, 20}, {-7, -4},
    {13, -7}, {8, -5}, {6, -5}, {0, -2}, {-8, 3}, {-10, 21},
    // The nearest enemy pawn on those files, free then blocked, by rank (0 for none)
    {-3, 6}, {5, 4}, {10, 13}, {-10, 6}, {1, 6}, {7, 5}, {3, 4}, {0, 0},
    {0, 0}, {-11, -20}, {-9, -6}, {9, -2}, {2, 0}, {-6, -15},
    // Each right to castle
    {5, 10},
    // Each attack on the king's zone, by piece from the knight
    {2, 0}, {1, 5}, {1, 3}, {-4, 8},
    // Attacks on the zone by a queen and her helpers, by their number
    {2, -6}, {2, 15}, {8, 23}, {15, 24}, {30, 37}, {40, 26}, {41, 36}, {50, 16},
    {32, 7}, {22, 8}, {8, 2}, {0, 0},
    // Each attacked square of the zone that only king or queen defends
    {7, -6},
    // A safe check, by piece from the knight
    {43, 3}, {9, 27}, {46, 13}, {15, 64},
    // Any other check, by piece from the knight
    {3, 0}, {4, 15}, {19, -9}, {5, 5},
    // A pawn's threat, by victim: waiting, then with the move
    {-2, 0}, {45, 15}, {37, 33}, {39, 19}, {37, 2}, {-9, -2}, {49, 34}, {52, 27},
    {32, 19}, {16, 2},
    // A minor piece's threat, by victim: waiting, then with the move
    {6, 19}, {18, 31}, {37, 24}, {40, 10}, {34, -1}, {4, 17}, {16, 30}, {37, 17},
    {63, 42}, {24, 9},
    // A rook's threat, by victim: waiting, then with the move
    {4, 27}, {16, 21}, {18, 26}, {10, 12}, {31, 4}, {4, 17}, {20, 11}, {31, 25},
    {9, 20}, {43, 20},
    // An undefended man under attack: waiting, with the move
    {9, 27}, {15, 41},
    // A safe pawn push that would attack a piece
    {12, 22},
    // Each square that both attack and the enemy does not hold firmly
    {3, 1},
}};
// clang-format on

} // namespace sightline::engine
