#pragma once

#include "chess/pgn/Mark.h"
#include "chess/rules/Position.h"

#include <vector>

class QString;
class QWidget;

namespace sightline {

class BoardView;
struct BoardViewState;

/// Shows every BoardView to screen readers as 64 named squares. Call it before the first one is asked about.
void installBoardAccessibility();
void announceCursor(BoardView& view, Square square);

// What a board shows, for someone who does not see it. Empty where there is nothing to tell.
QString piecesInWords(const Placement& pieces);
QString stepInWords(const Placement& before, Move move);
QString selectionInWords(const BoardViewState& board);
QString marksInWords(const std::vector<Mark>& marks, Bitboard stars = {});

/// Has the voice say this if it is on, and a screen reader if one is listening.
void announce(QWidget& source, const QString& text);
/// For what anyone who sees the board knows already.
void tellScreenReader(QWidget& source, const QString& text);
/// What was last announced in this window.
void repeatForScreenReader(QWidget& source);

} // namespace sightline
