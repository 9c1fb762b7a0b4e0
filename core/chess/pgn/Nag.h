#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace sightline {

/// A numeric annotation glyph, $0 to $255. Those without a name here are kept all the same.
enum class Nag : std::uint8_t {
    Good = 1,
    Mistake = 2,
    Brilliant = 3,
    Blunder = 4,
    Interesting = 5,
    Dubious = 6,
    Equal = 10,
    Unclear = 13,
    WhiteSlightlyBetter = 14,
    BlackSlightlyBetter = 15,
    WhiteBetter = 16,
    BlackBetter = 17,
    WhiteWinning = 18,
    BlackWinning = 19,
    Novelty = 146,
    Diagram = 201,
};

constexpr bool judgesMove(Nag nag) {
    return nag >= Nag::Good && nag <= Nag::Dubious;
}
constexpr bool judgesPosition(Nag nag) {
    return nag >= Nag::Equal && nag <= Nag::BlackWinning;
}

/// As Scid and ChessBase write it.
constexpr bool asksForDiagram(Nag nag) {
    return nag == Nag::Diagram || nag == Nag{220} || nag == Nag{221};
}

/// "!?", "±", or "$200" for one that has no sign.
std::string signOf(Nag nag);

struct NagSign {
    std::string_view sign;
    Nag nag;
};

/// The longest sign that `text` begins with.
std::optional<NagSign> leadingSign(std::string_view text);

} // namespace sightline
