#pragma once

#include "ui/art/BoardViewState.h"

#include <QString>

#include <functional>

namespace sightline {

/// What the board area shows: the board, and a sentence for when nothing else has been said.
struct Presentation {
    BoardViewState board;
    std::optional<Square> hovered;
    QString text;
};

/// Adds to what is shown.
using Overlay = std::function<void(Presentation&)>;

/// Overlays are applied in this order, so a later one has the last word.
enum class OverlayRank : std::uint8_t { Analysis, Review, Coach, Hint, Task, Status };

enum class OverlayId : std::uint32_t {};

} // namespace sightline
