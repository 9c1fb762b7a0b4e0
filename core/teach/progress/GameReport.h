#pragma once

#include "teach/coach/Card.h"
#include "teach/progress/ClockUse.h"

namespace sightline {

enum class Phase : std::uint8_t { Opening, Middlegame, Endgame };
inline constexpr std::array allPhases{Phase::Opening, Phase::Middlegame, Phase::Endgame};

template <class Value>
using ByPhase = Table<Phase, Value, allPhases.size()>;

Phase phaseOf(const Position& position);
std::string nameOf(Phase phase);

/// What the evaluations alone show of one side's play, so that games from any source can be compared.
struct Swings {
    struct Step {
        Phase phase = Phase::Opening;
        MoveCost cost;
    };

    /// Moves that lost as much as a mistake does.
    ByPhase<Frequency> mistakes;
    /// Of the opponent's blunders, those that the next move let pass.
    Frequency missedChances;
    /// Whether the side was winning after a move of its own.
    bool wasWinning = false;

    /// From the moves of both sides, in order.
    static Swings of(const std::vector<Step>& steps, Color side);
};

/// A move marked ? or ??.
struct OwnMistake {
    int ply = 0;
    Grade grade = Grade::Mistake;
    Motif motif = Motif::None;
    Phase phase = Phase::Opening;
    /// It lost as many winning chances as a mistake does, and was no mere slip in a decided game.
    bool costly = true;
    bool whileWinning = false;
    /// It followed a blunder of the opponent's.
    bool missedChance = false;
};

/// What a review found of one side's play in one game.
struct GameReport {
    /// None where the side made no move.
    std::optional<double> accuracy;
    ByPhase<std::optional<double>> accuracyIn;
    /// None in a report of release 1.1.0.
    std::optional<Swings> swings;
    std::vector<OwnMistake> mistakes;
};

/// A report as it is stored, with a card for each of its mistakes.
struct FullReport {
    GameReport report;
    std::vector<Card> cards;

    static FullReport of(const std::vector<MoveReview>& verdicts, Color side);
    QJsonObject toJson() const;
    /// None if it is absent or damaged.
    static std::optional<FullReport> fromJson(const QJsonObject& json);
};

} // namespace sightline
