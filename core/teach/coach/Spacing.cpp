#include "teach/coach/Spacing.h"

#include <algorithm>
#include <array>

namespace sightline {

void Spacing::record(bool right, QDate today) {
    constexpr std::array daysAfterStreak{1, 3, 7, 16, 35, 90};
    constexpr int longestStreak = daysAfterStreak.size() - 1;
    if (right && due > today) // repeating it early proves nothing
        return;
    streak = right ? std::clamp(streak, 0, longestStreak - 1) + 1 : 0;
    due = today.addDays(daysAfterStreak.at(static_cast<std::size_t>(streak)));
}

} // namespace sightline
