#pragma once

#include "play/match/Match.h"

namespace sightline {

/// What is said to the people at a game that has just ended.
struct Farewell {
    /// "Ada wins!"
    QString headline;
    /// How it ended, with a kind word.
    QString detail;
    /// "Ada 1½ – ½ Ben", from the first rematch on.
    QString score;
    std::optional<Color> winner;
    /// A person at this computer has won by their own moves.
    bool celebrates = false;
};

/// "1½" for 3.
QString pointsText(int halfPoints);

/// The game is over.
Farewell farewellTo(const Match& match);

/// What the window calls whoever has this side: as the record does, but a level of the built-in engine by its
/// character. The colours change with each rematch, so they stand for a name only where no player is seated.
QString nameAt(const Match::State& state, const GameRecord& record, Color side);
QString nameAt(const Match& match, Color side);

} // namespace sightline
