#pragma once

#include "teach/coach/Motif.h"

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace sightline {

/// What a puzzle is about, in lichess's terms. Imported sets store these numbers: add new ones at the end.
enum class Theme : std::uint8_t {
    HangingPiece,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    DoubleCheck,
    TrappedPiece,
    CapturingDefender,
    Deflection,
    Attraction,
    Intermezzo,
    Sacrifice,
    QuietMove,
    Promotion,
    UnderPromotion,
    AdvancedPawn,
    EnPassant,
    Castling,
    Mate,
    MateIn1,
    MateIn2,
    MateIn3,
    MateIn4,
    MateIn5,
    BackRankMate,
    SmotheredMate,
    Opening,
    Middlegame,
    Endgame,
    PawnEndgame,
    RookEndgame,
    OneMove,
    Short,
    Long,
    VeryLong,
    DefensiveMove,
    Zugzwang,
    Clearance,
    Interference,
    XRayAttack,
};
inline constexpr std::size_t themeCount = static_cast<std::size_t>(Theme::XRayAttack) + 1;

class Themes {
public:
    constexpr Themes() = default;
    constexpr Themes(std::initializer_list<Theme> themes) {
        for (const Theme theme : themes)
            add(theme);
    }

    constexpr void add(Theme theme) { bits_ |= bitOf(theme); }
    constexpr bool has(Theme theme) const { return (bits_ & bitOf(theme)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    /// As a filter: an empty one lets everything pass, any other what shares a theme with it.
    constexpr bool admits(Themes other) const { return empty() || (bits_ & other.bits_) != 0; }
    std::vector<Theme> list() const;

    constexpr bool operator==(const Themes&) const = default;

private:
    static constexpr std::uint64_t bitOf(Theme theme) { return std::uint64_t{1} << static_cast<int>(theme); }

    std::uint64_t bits_ = 0;
};

/// "backRankMate"
std::string_view keyOf(Theme theme);
std::optional<Theme> themeWithKey(std::string_view key);
/// In alphabetical order, with spaces between.
std::string keysOf(Themes themes);
/// The keys that we know in this text, whatever stands between them.
Themes themesNamedIn(std::string_view text);

/// "Back-rank mate"
std::string titleOf(Theme theme);
/// One sentence for a beginner. Empty for a theme that is not offered for training.
std::string meaningOf(Theme theme);
/// Those that are offered, the easiest first.
std::span<const Theme> trainableThemes();

/// The theme that trains what a player has missed in a game, if there is one.
std::optional<Theme> themeOf(Motif motif);

} // namespace sightline
