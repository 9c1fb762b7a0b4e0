#pragma once

#include "chess/rules/Square.h"

namespace sightline {

/// The four colours that [%cal] and [%csl] know.
enum class Ink : std::uint8_t { Green, Red, Blue, Yellow };

/// An arrow, or a circle if it ends where it starts.
struct Mark {
    Square from;
    Square to;
    Ink ink = Ink::Green;

    bool isCircle() const { return from == to; }
    bool operator==(const Mark&) const = default;
};

} // namespace sightline
