#pragma once

#include "chess/rules/Repetition.h"

namespace sightline {

/// All of a Board at one moment. Anyone may keep one; only a Board can make or read one.
class BoardMemento {
    friend class Board;

    BoardMemento(const Position& position, Repetition repetition)
        : position_(position), repetition_(std::move(repetition)) {}

    Position position_;
    Repetition repetition_;
};

} // namespace sightline
