#pragma once

#include "chess/rules/Bitboard.h"
#include "chess/sight/Verdict.h"

namespace sightline {

/// What may move where on a board that holds no position, such as a rook alone in a first lesson.
struct MoveRules {
    virtual ~MoveRules() = default;

    virtual const Placement& placement() const = 0;
    /// Whose pieces can be picked up.
    virtual Color mover() const = 0;
    virtual Bitboard reach(Square from) const = 0;
    /// A legal verdict has its move.
    virtual Verdict judge(Square from, Square to) const = 0;
};

} // namespace sightline
