#pragma once

#include "chess/rules/Square.h"

class QString;
class QWidget;

namespace sightline {

class BoardView;

/// Shows every BoardView to screen readers as 64 named squares. Call it before the first one is asked about.
void installBoardAccessibility();
void announceCursor(BoardView& view, Square square);

/// Has a screen reader say this, if one is listening.
void announce(QWidget& source, const QString& text);

} // namespace sightline
