#pragma once

#include "teach/coach/Explanation.h"

namespace sightline {

/// One thing that a move does, derived from the board alone.
struct Idea {
    /// The weightiest first.
    enum class Kind : std::uint8_t {
        Mates,
        Stalemates,
        Promotes,
        TakesBack,
        Wins,
        Trades,
        Takes,
        AnswersCheck,
        StopsMate,
        ThreatensMate,
        Forks,
        ThreatensPromotion,
        ThreatensFork,
        Discovers,
        Checks,
        Rescues,
        Defends,
        StopsThreat,
        Pins,
        Attacks,
        Castles,
        MakesPassedPawn,
        PushesPassedPawn,
        TakesOpposition,
        Develops,
        TakesCentre,
        OpensFile,
        TakesOpenFile,
        SeventhRank,
        Outpost,
        Blockades,
        GivesAir,
        FreesBishop,
        ActivatesKing,
        Challenges,
        Presses,
        Supports,
        Improves,
        GainsSpace,
    };

    Kind kind;
    /// To follow "It": "attacks the pawn on e5".
    std::string clause;
    /// For the board after the move.
    std::vector<Mark> marks;
};

/// All that a legal move does, the weightiest first. `lastCapture` is where the other side has just captured.
std::vector<Idea> ideasOf(const Position& before, Move move,
                          std::optional<Square> lastCapture = std::nullopt);

/// What a legal move is for, in one sentence, with its marks: "It develops the knight and attacks the pawn on
/// e5." It needs no engine, takes well under a millisecond, and does not say whether the move is good.
Explanation purposeOf(const Position& before, Move move, std::optional<Square> lastCapture = std::nullopt);

} // namespace sightline
