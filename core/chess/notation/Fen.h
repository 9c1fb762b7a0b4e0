#pragma once

#include "chess/rules/Position.h"

#include <string>

namespace sightline {

struct FenError {
    std::string message;
};

/// Reads FEN, X-FEN or Shredder FEN, or a link that holds one. The fields after the side to move may be left
/// out.
/// The position is Chess960 if `variant` says so, if a castling right is a file letter, or if it is one of
/// the other 959 starting positions.
Expected<Position, FenError> readFen(std::string_view text, Variant variant = Variant::Standard);

/// The same without asking whether the position is possible, so that it can be mended.
Expected<Setup, FenError> readSetup(std::string_view text, Variant variant = Variant::Standard);

/// X-FEN, with an en-passant square only where the capture is legal. Castling rights are file letters where
/// nothing else would show that the position is Chess960.
std::string fenOf(const Position& position);

/// Whether this text is meant as a FEN, right or wrong, and not as a game.
bool looksLikeFen(std::string_view text);

} // namespace sightline
