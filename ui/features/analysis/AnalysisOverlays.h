#pragma once

#include "ui/board/BoardArea.h"
#include "ui/features/analysis/AnalysisLine.h"

#include <span>

// What the engine's lines put on the board. They begin at `searched`, which for a threat is after a null
// move.
namespace sightline {

using AnalysisRows = std::span<AnalysisLine* const>;

/// The best move is bold, or else the one pointed at. A selected piece's colours have the board to
/// themselves.
void addLineArrows(Presentation& shown, AnalysisRows rows, const Position& searched, bool threat,
                   Notation notation);
/// The position after the move that is pointed at takes the board's place, marks and all.
void addLinePreview(Presentation& shown, AnalysisRows rows, const Position& searched, Notation notation);

} // namespace sightline
