#pragma once

#include "chess/rules/Piece.h"
#include "chess/sight/Help.h"
#include "data/players/PlayerId.h"

#include <optional>
#include <vector>

class QJsonObject;

namespace sightline {

/// The people at a game, and what they chose for it.
struct Lineup {
    /// None for a guest, a machine or someone at another computer. The names are in the game's tags.
    ByColor<std::optional<PlayerId>> players;
    /// The side of someone at another computer. It is still known once the game is over.
    std::optional<Color> remote;
    /// None where the preferences decide.
    ByColor<std::optional<Help>> help;
    /// The board turns to whoever is to move.
    bool turnsBoard = false;
    /// From the games before this rematch, for whoever has each colour now. A win counts two.
    ByColor<int> halfPoints;

    /// Each person takes the other colour.
    Lineup swapped() const;
    bool operator==(const Lineup&) const = default;
};

/// What was used in a game besides the players' own heads.
struct Aids {
    /// For whoever has each colour now.
    ByColor<int> takebacks;
    ByColor<int> hints;
    /// How many plies had been played at each Swap Sides.
    std::vector<int> swaps;

    /// A swap before the first move is only a choice of colour.
    bool swappedSides() const { return !swaps.empty() && swaps.back() > 0; }
    /// Whether the result is this side's own work, and so may count for a rating.
    bool isUnaided(Color side) const { return takebacks[side] == 0 && hints[side] == 0 && !swappedSides(); }
    bool operator==(const Aids&) const = default;
};

/// The tag of a game in which the sides were swapped. Its result is nobody's own.
inline constexpr const char* swappedSidesTag = "SidesSwapped";

// For the autosave. What is missing, as in one from release 1.0.0, reads as the default.
QJsonObject jsonOf(const Lineup& lineup);
QJsonObject jsonOf(const Aids& aids);
Lineup lineupIn(const QJsonObject& json);
Aids aidsIn(const QJsonObject& json);

} // namespace sightline
