#pragma once

#include "chess/pgn/GameTree.h"
#include "chess/pgn/Outcome.h"
#include "chess/pgn/TimeControl.h"
#include "play/match/Lineup.h"

namespace sightline {

/// An engine that plays one side.
struct Machine {
    /// Its name in the catalog; empty for the built-in one.
    std::string engine;
    int level = 1;
    /// Set where it was matched to a player. `level` is then the nearest one.
    std::optional<int> rating;

    /// As the game's record names it.
    std::string playerName() const;
    bool operator==(const Machine&) const = default;
};

/// All that a match knows beyond its game's record.
struct MatchState {
    enum class Mode : std::uint8_t {
        Play,  ///< Undo takes back, and a new move becomes the main line
        Study, ///< Undo only steps back, and a new move starts a variation
    };
    /// An end that the board does not show: resignation, an agreed draw or a claimed one.
    struct Declaration {
        NodeId node = NodeId::Root;
        Outcome outcome;
        bool withdrawn = false;
    };

    using Machines = ByColor<std::optional<Machine>>;

    bool isExhibition() const { return machines[Color::White] && machines[Color::Black]; }

    Mode mode = Mode::Play;
    /// The live end of the game. Looking back moves the cursor only; taking back moves this too.
    NodeId head = NodeId::Root;
    std::optional<Declaration> declaration;
    /// The result that a loaded game came with. Stepping through it never changes that.
    Result recorded = Result::Unknown;
    Machines machines;
    /// The clocks and the machines wait while this is set. A person's move clears it.
    bool paused = false;
    /// For the autosave: how long the turn has lasted, and the name of the shared game that this is.
    Millis spent{};
    std::string sharedGame;
    Lineup lineup;
    Aids aids;
    /// A studied game is being copied from its score sheet: its main line grows although it has a result.
    bool entering = false;
};

} // namespace sightline
