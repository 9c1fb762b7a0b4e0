#pragma once

#include "data/players/Player.h"
#include "play/match/Match.h"

namespace sightline {

/// All that is chosen before the first move.
struct NewGame {
    Position start = Position::initial();
    Match::Machines machines;
    /// The side that the user plays or watches from.
    Color bottom = Color::White;
    std::optional<TimeControls> clocks;
    Lineup lineup;
    /// The people's. A machine names itself.
    ByColor<std::string> names;

    void seat(Color side, const Player& player);
    /// With today's date, the names and the clocks.
    GameRecord record() const;
};

/// The score of a finished game and of those that it is a rematch of, by its colours. A win counts two.
ByColor<int> halfPointsAfter(const Match& match);

/// The same people, start and clocks with the colours swapped. Each keeps their time, their odds and their
/// place at the board. The game is over.
NewGame rematchOf(const Match& match, Color bottom);

/// A game against the next stronger level, if a person has just beaten or held a machine that has one.
std::optional<NewGame> nextLevelAfter(const Match& match, Color bottom);

} // namespace sightline
