#pragma once

#include "chess/rules/Piece.h"

#include <string>
#include <string_view>

namespace sightline {

/// The cause of a mistake, whether the move allowed it or missed it.
enum class Motif : std::uint8_t {
    None,
    Mate,
    Stalemate,
    Hanging,
    Fork,
    Pin,
    Skewer,
    Discovery,
    Trap,
    RemovedDefender,
    MateThreat,
    Promotion,
    Deflection,
    Attraction,
    InBetween,
    CheaperAttacker,
    // These describe a line that holds none of the tactics above.
    Miscount,
    DoubleAttack,
    Siege,
    // The rest are ways of going wrong, and are named only where no tactic applies.
    Recapture,
    PawnEnding,
    PawnRace,
    Opposition,
    OpenKing,
    Perpetual,
    PassedPawn,
    KingAttack,
    Tempo,
    WeakSquare,
    PawnStructure,
    PassivePiece,
    KingActivity,
    Centre,
    Castling,
    Development,
    Trade,
    /// A line that wins by force, and by no tactic with a name.
    Forcing,
};

template <class Value>
using ByMotif = Table<Motif, Value, static_cast<std::size_t>(Motif::Forcing) + 1>;

/// As files store them.
inline constexpr ByMotif<std::string_view> motifKeys{
    {"none",        "mate",          "stalemate",   "hanging",
     "fork",        "pin",           "skewer",      "discovery",
     "trap",        "defender",      "mate-threat", "promotion",
     "deflection",  "attraction",    "in-between",  "cheaper-attacker",
     "miscount",    "double-attack", "siege",       "recapture",
     "pawn-ending", "pawn-race",     "opposition",  "open-king",
     "perpetual",   "passed-pawn",   "king-attack", "tempo",
     "weak-square", "structure",     "passive",     "king-activity",
     "centre",      "castling",      "development", "trade",
     "forcing"}};

/// None for a key that we do not know.
Motif motifWithKey(std::string_view key);

/// "Forks"
std::string headingOf(Motif motif);
/// "a fork", as the object of "overlooked".
std::string nameOf(Motif motif);

} // namespace sightline
