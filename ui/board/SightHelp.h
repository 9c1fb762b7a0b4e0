#pragma once

#include "chess/pgn/GameRecord.h"
#include "chess/sight/DangerWords.h"
#include "chess/sight/Help.h"
#include "chess/sight/Verdict.h"
#include "ui/board/Presentation.h"

// What each kind of help adds to the picture.
namespace sightline {

/// As much of a piece's sight as this level of help shows.
Sight limitedTo(Help help, const Sight& sight);

/// The story of the hovered square, if the selected piece's sight marks a danger or an ending there. Or else
/// the danger that all its squares share, if they do.
void presentHoveredMove(Presentation& shown, const Position& position, MoveAim aim);

/// Whether the record presents this move from `node` as meant: by praise, or as a famous winner's move.
MoveAim aimOf(const GameRecord& record, NodeId node, Move move);

/// The culprits of a refused move, and their lines.
std::vector<Mark> marksOf(const Verdict& verdict);

/// Red for what the opponent could do, where it would happen, and green for the answer to it.
std::vector<Mark> marksOf(const Danger& danger, const Position& position, Move move);

void presentThreatMap(Presentation& shown, const Position& position);

/// Why it is mate or stalemate, if it is; for a hovered square, the reason that belongs to it.
void presentNoWayOut(Presentation& shown, const Position& position);

} // namespace sightline
