#pragma once

#include "chess/pgn/GameRecord.h"

namespace sightline {

/// The main-line moves after which a printed game gets a diagram, in order: all for which the annotator asks,
/// the last, and the few that mattered most, by their glyphs or else by the material.
std::vector<NodeId> keyMomentsOf(const GameRecord& record);

/// By its glyph, or by ChessBase's "[#]".
bool asksForDiagram(const Annotation& annotation);

} // namespace sightline
