#pragma once

#include "record/Outcome.h"

namespace sightline {

/// A loss, or a draw where the other side could not possibly mate (FIDE 5.1.2).
inline Outcome outcomeOfResignation(const Position& position, Color resigner) {
    return {couldMate(position, !resigner) ? winFor(!resigner) : Result::Draw, Cause::Resignation};
}

} // namespace sightline
