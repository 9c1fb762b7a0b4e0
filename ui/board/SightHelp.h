#pragma once

#include "sight/Exchange.h"
#include "sight/Verdict.h"
#include "ui/board/Presentation.h"
#include "ui/kit/Settings.h"

// What each kind of help adds to the picture.
namespace sightline {

/// The selected piece's squares, as far as this level of help shows them, and the story of the hovered one.
void presentSight(Presentation& shown, const Position& position, Help help);

/// The culprits of a refused move, and their lines.
std::vector<Mark> marksOf(const Verdict& verdict);

/// Red arrows for the pieces that could capture, green for those that would take back.
std::vector<Mark> marksOf(const Exchange& exchange, Move move);

void presentThreatMap(Presentation& shown, const Position& position);

} // namespace sightline
