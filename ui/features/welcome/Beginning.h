#pragma once

#include "data/players/Experience.h"

namespace sightline {

class Players;
class Settings;

/// Takes the current player's answer: it sets their preferences, their first ratings and their place in the
/// course.
void beginAs(Experience experience, Players& players, Settings& settings);

} // namespace sightline
