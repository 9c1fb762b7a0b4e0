#pragma once

#include "chess/sight/Danger.h"

#include <string>

namespace sightline {

/// What a lesson or an annotated game knows of a move, beyond what can be seen at once.
enum class MoveAim : std::uint8_t { Unknown, Sacrifice };

/// A sentence for the danger of `move` in `position`. An exchange on the move's own square is told capture by
/// capture, and any other danger in a few words. A sacrifice that forces mate, or that is known to be meant,
/// is not called a loss.
std::string describe(const Danger& danger, const Position& position, Move move,
                     MoveAim aim = MoveAim::Unknown);

/// Whether the mover could force mate after the danger's reply, and after any other capture of the same
/// piece. It can miss a mate, but one that it finds is certain.
bool isMatingSacrifice(const Danger& danger, const Position& position, Move move);

/// For a piece whose every move, `move` among them, allows this reply.
std::string describeCommonDanger(const Position& position, Move move, Move reply);

/// "1 point", "3 points".
std::string pointsInWords(Points points);

} // namespace sightline
