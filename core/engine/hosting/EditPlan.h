#pragma once

#include "engine/hosting/SearchRequest.h"

namespace sightline {

/// XBoard's "edit" gives only the pieces: the engine assumes that whatever stands at home may castle, and
/// that no pawn has just passed. This is the same search from a start that "edit" can express. A double step
/// is played again, and a king or rook that has lost its right steps out and back, if there is room for that.
SearchRequest expressedForEdit(const SearchRequest& request);

} // namespace sightline
