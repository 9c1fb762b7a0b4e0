#pragma once

#include "chess/rules/Piece.h"
#include "chess/sight/Help.h"

#include <algorithm>
#include <optional>

namespace sightline {

/// All the help that one board allows. The default leaves everything to the user's preferences.
struct Allowance {
    /// A side's level on this board, in place of the preference.
    ByColor<std::optional<Help>> fixed;
    /// Nobody gets more than this.
    Help most = Help::Full;
    /// The threat map and "Are you sure?".
    bool warnings = true;
    /// Marks on the squares that give mate or stalemate.
    bool endings = true;
    /// Hints, the coach, analysis and probes.
    bool tools = true;

    /// The same level for every learner, and nothing that gives the answer away.
    static Allowance forExercise(Help help) {
        return {.fixed = {{help, help}}, .warnings = false, .endings = false, .tools = false};
    }

    Help helpFor(Color side, Help preferred) const { return std::max(most, fixed[side].value_or(preferred)); }

    bool operator==(const Allowance&) const = default;
};

} // namespace sightline
