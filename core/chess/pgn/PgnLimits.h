#pragma once

#include <algorithm>
#include <cstddef>

/// A game past one of these is refused. docs/developers/pgn.md states them.
namespace sightline::pgn_limits {

inline constexpr std::size_t nesting = 10'000;
inline constexpr std::size_t moves = 200'000;         ///< plies, variations included
inline constexpr std::size_t commentBytes = 16 << 20; ///< all of one game's comments together
inline constexpr std::size_t glyphs = 1'000'000;
inline constexpr std::size_t tags = 1'000;
inline constexpr std::size_t tagBytes = 64 << 10;
/// A comment that runs on further than this after a tag line was never closed.
inline constexpr std::size_t quotedTagBytes = 64 << 10;
inline constexpr std::size_t gameBytes = 128 << 20;

/// How many games are listed of a file that takes this much room on the disk. Each costs memory, however
/// short it is, and no real one is as short as this allows, even when it is compressed.
constexpr std::size_t gamesIn(std::size_t fileBytes) {
    return std::max<std::size_t>(500'000, fileBytes / 16);
}

} // namespace sightline::pgn_limits
