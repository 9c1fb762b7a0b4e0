#pragma once

#include "ui/art/BoardViewState.h"
#include "ui/board/Legend.h"

namespace sightline {

/// What the board area shows: the board, its legend, and a sentence for when nothing else has been said.
struct Presentation {
    BoardViewState board;
    std::optional<Square> hovered;
    std::vector<Legend::Entry> legend;
    QString text;
};

} // namespace sightline
