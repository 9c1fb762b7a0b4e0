#pragma once

#include "chess/pgn/GameTree.h"

#include <optional>
#include <string>

namespace sightline {

enum class Praise : std::uint8_t { None, Book, Best, Punished, OnlyMove, Sacrifice };

/// As files store them.
inline constexpr Table<Praise, std::string_view, 6> praiseKeys{
    {"none", "book", "best", "punished", "only", "sacrifice"}};

/// "The only move"
std::string nameOf(Praise praise);

/// What the board and the sheet show beside a move, from the best to the worst.
enum class Badge : std::uint8_t { Brilliant, Good, Best, Book, Interesting, Inaccuracy, Mistake, Blunder };

/// From the move's glyph, whoever wrote it, or else from a review's praise.
std::optional<Badge> badgeOf(const Annotation& annotation);
/// "!!", "★", "?!"
std::string signOf(Badge badge);
/// As 0xRRGGBB. White text can be read on each.
std::uint32_t rgbOf(Badge badge);

} // namespace sightline
