#include "data/players/MyGames.h"

#include "chess/notation/Text.h"

namespace sightline {
namespace {

constexpr ByColor<std::string_view> levelTags{{"WhiteLevel", "BlackLevel"}};

} // namespace

void tagMachine(Tags& tags, Color side, int level) {
    tags.set(levelTags[side], std::to_string(level));
}

std::optional<int> levelOfMachine(const Tags& tags, Color side) {
    return integerOf(tags.value(levelTags[side]));
}

} // namespace sightline
