#pragma once

#include "teach/coach/Explanation.h"

namespace sightline {

// What the coach says beside the cause of a mistake.

/// Adds that the opponent could have done the same without the move, or could not because of the piece that
/// moved; and that there was a mate in one, or a way to take the attacker. The explanation has a line from
/// after the move.
Explanation withOverlooked(const Evidence& evidence, Explanation told);
/// Where the cause is a slow one, what the better move does is half of the lesson.
Explanation withRemedy(const Evidence& evidence, Explanation told);
Explanation asMissed(Explanation told);

/// "Better was Nf6. It defends the pawn on e4."
std::string remedyFor(const Evidence& evidence);
/// Who stands better after the move.
std::string outlookAfter(const Evidence& evidence);

} // namespace sightline
