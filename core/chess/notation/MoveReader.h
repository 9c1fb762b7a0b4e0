#pragma once

#include "chess/notation/MovePattern.h"
#include "chess/rules/Position.h"

#include <string>

namespace sightline {

enum class MoveError : std::uint8_t { Unreadable, Illegal, Ambiguous, PromotionMissing };

/// The one legal move that fits the pattern. A null move is legal unless the king is in check.
Expected<Move, MoveError> resolveMove(const Position& position, const MovePattern& pattern);

/// Reads a move as a person might type it, in UTF-8, with or without its number and "!" or "?".
std::optional<MovePattern> parseTypedMove(std::string_view text);

/// A typed move, resolved. Passing is not a move here.
Expected<Move, MoveError> readMove(const Position& position, std::string_view text);

/// Quotes the text, names the cause and, for an ambiguous move, the choices.
std::string describe(MoveError error, const Position& position, std::string_view text);

} // namespace sightline
