#pragma once

#include "engine/hosting/EngineOption.h"
#include "engine/hosting/EngineSpec.h"
#include "play/match/Match.h"

namespace sightline {

/// What the machine is set to play at: its own rating, or else its level's.
int ratingOf(const Machine& machine);

/// The built-in opponent against which a player of this rating wins about half.
Machine opponentFor(int rating);

/// The same engine at the first level that is stronger; none at the top.
std::optional<Machine> nextLevel(const Machine& machine);

// For the autosave
QJsonObject jsonOf(const Machine& machine);
Machine machineIn(const QJsonObject& json);

/// One line on how the built-in engine plays at this level.
std::string whatToExpect(int level);

/// How an engine is held back to a machine's strength.
struct Handicap {
    OptionValues options;
    std::optional<int> depth;
};

/// The built-in engine knows its levels. Another is given the rating if it offers UCI_Elo, and is limited in
/// depth if it does not, or cannot play so weakly.
Handicap handicapFor(const Machine& machine, const EngineOptions& offered);

/// How long the machine seems to think, as a multiple of its usual pause: little over a recapture or an
/// opening move, and longer over a choice that people find hard.
double hesitationOf(const Machine& machine, const GameTree& tree, NodeId node);

} // namespace sightline
