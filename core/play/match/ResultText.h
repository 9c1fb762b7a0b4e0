#pragma once

#include "play/match/Match.h"

namespace sightline {

/// What is said to the people at a game that has just ended.
struct ResultText {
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
ResultText resultTextOf(const Match& match);

} // namespace sightline
