#pragma once

#include "chess/rules/Position.h"

namespace sightline::protocol {

/// XBoard's `edit` mode, which older interfaces use in place of `setboard`.
class XBoardBoardEditor {
public:
    explicit XBoardBoardEditor(const Position& start) : setup_(start.setup()) {}

    /// Takes "#" (clear), "c" (change colour), "Pa4" or "xa4". False for anything else.
    bool apply(std::string_view word);

    /// A king and a rook on their home squares may castle.
    Expected<Position, SetupError> result() const;

private:
    Setup setup_;
    Color color_ = Color::White;
};

} // namespace sightline::protocol
