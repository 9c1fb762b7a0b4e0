#pragma once

#include "chess/rules/Square.h"

class QString;
class QWidget;

namespace sightline {

class BoardView;

/// Shows every BoardView to screen readers as 64 named squares. Call it before the first one is asked about.
void installBoardAccessibility();
void announceCursor(BoardView& view, Square square);

/// Has the voice say this if it is on, and a screen reader if one is listening.
void announce(QWidget& source, const QString& text);
/// For what anyone who sees the board knows already.
void tellScreenReader(QWidget& source, const QString& text);

} // namespace sightline
