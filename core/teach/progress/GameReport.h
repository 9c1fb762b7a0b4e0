#pragma once

#include "teach/coach/Card.h"

namespace sightline {

enum class Phase : std::uint8_t { Opening, Middlegame, Endgame };
inline constexpr std::array allPhases{Phase::Opening, Phase::Middlegame, Phase::Endgame};

template <class Value>
using ByPhase = Table<Phase, Value, allPhases.size()>;

Phase phaseOf(const Position& position);
std::string nameOf(Phase phase);

/// A move marked ? or ??.
struct OwnMistake {
    int ply = 0;
    Grade grade = Grade::Mistake;
    /// It has its facts.
    Card card;

    /// As a review would give it, in the present language.
    MoveReview verdict() const;
};

/// What a review found of one side's play in one game.
struct GameReport {
    /// None where the side made no move.
    std::optional<double> accuracy;
    ByPhase<std::optional<double>> accuracyIn;
    std::vector<OwnMistake> mistakes;
};

GameReport reportOf(const std::vector<MoveReview>& verdicts, Color side);

QJsonObject encodeReport(const GameReport& report);
/// None if it is absent or damaged.
std::optional<GameReport> decodeReport(const QJsonObject& json);

} // namespace sightline
