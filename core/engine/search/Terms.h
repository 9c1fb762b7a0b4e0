#pragma once

#include "chess/rules/Piece.h"

#include <string_view>

namespace sightline::engine {

/// What one occurrence of a feature is worth with all the pieces on the board, and with none.
struct Weight {
    int middlegame = 0;
    int endgame = 0;
};

/// The evaluation's features. Each is a row of weights; `termShapes` says what indexes it.
enum class Term : std::uint8_t {
    Material,
    Placement,
    Tempo,
    BishopPair,
    KnightMobility,
    BishopMobility,
    RookMobility,
    QueenMobility,
    Outpost,
    MinorBehindPawn,
    BishopPawns,
    RookFile,
    KingDistance,
    Doubled,
    Isolated,
    Backward,
    Supported,
    Phalanx,
    Passed,
    PassedBlocked,
    PassedFree,
    PassedOwnKing,
    PassedEnemyKing,
    Unstoppable,
    Shelter,
    Storm,
    CastlingRights,
    ZoneAttacks,
    KingPressure,
    WeakZone,
    SafeCheck,
    UnsafeCheck,
    PawnThreat,
    MinorThreat,
    RookThreat,
    Hanging,
    PushThreat,
    Space,
};

struct TermShape {
    std::string_view description;
    int size = 1;
};

inline constexpr std::array<TermShape, static_cast<std::size_t>(Term::Space) + 1> termShapes{{
    {"Material, by piece", 5},
    {"Placement, by piece, rank and distance from the side of the board", 6 * 32},
    {"Having the move"},
    {"The bishop pair"},
    {"Knight mobility, by squares", 9},
    {"Bishop mobility, by squares", 14},
    {"Rook mobility, by squares", 15},
    {"Queen mobility, by pairs of squares", 14},
    {"An outpost for a knight, for a bishop", 2},
    {"A minor piece behind a pawn"},
    {"Own pawns on a bishop's colour: free, blocked", 2},
    {"A rook's file: half open, open", 2},
    {"Each step from a piece to its own king, then to the other", 8},
    {"A doubled pawn"},
    {"An isolated pawn: on a closed file, on an open one", 2},
    {"A backward pawn: on a closed file, on an open one", 2},
    {"A pawn that a pawn defends, by rank", 7},
    {"A pawn beside a pawn, by rank", 7},
    {"A passed pawn, by rank", 7},
    {"A passed pawn that is blocked, by rank", 7},
    {"A passed pawn whose path is not attacked, by rank", 7},
    {"Each step from a passed pawn to its own king, by rank", 7},
    {"Each step from a passed pawn to the other king, by rank", 7},
    {"A passed pawn that nothing can catch"},
    {"The nearest own pawn on the king's file, then beside it, by rank (0 for none)", 14},
    {"The nearest enemy pawn on those files, free then blocked, by rank (0 for none)", 14},
    {"Each right to castle"},
    {"Each attack on the king's zone, by piece from the knight", 4},
    {"Attacks on the zone by a queen and her helpers, by their number", 12},
    {"Each attacked square of the zone that only king or queen defends"},
    {"A safe check, by piece from the knight", 4},
    {"Any other check, by piece from the knight", 4},
    {"A pawn's threat, by victim: waiting, then with the move", 10},
    {"A minor piece's threat, by victim: waiting, then with the move", 10},
    {"A rook's threat, by victim: waiting, then with the move", 10},
    {"An undefended man under attack: waiting, with the move", 2},
    {"A safe pawn push that would attack a piece"},
    {"Each square that both attack and the enemy does not hold firmly"},
}};

inline constexpr auto termOffsets = [] {
    std::array<int, termShapes.size() + 1> offsets{};
    for (std::size_t term = 0; term < termShapes.size(); ++term)
        offsets[term + 1] = offsets[term] + termShapes[term].size;
    return offsets;
}();
inline constexpr int weightCount = termOffsets.back();

constexpr int weightIndex(Term term, int index) {
    return termOffsets[static_cast<std::size_t>(term)] + index;
}

} // namespace sightline::engine
