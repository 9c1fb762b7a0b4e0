#pragma once

#include "chess/pgn/Outcome.h"
#include "chess/pgn/PgnVisitor.h"
#include "data/collection/ByteStore.h"
#include "data/collection/Traces.h"

namespace sightline {

/// A game's place in its file, from 0.
using GameNumber = std::uint32_t;
/// A text in a segment's table. The first is empty.
enum class NameId : std::uint16_t { None = 0 };

/// 1851.06.21 as 18510621, with zeros for what is unknown.
enum class GameDate : std::uint32_t { Unknown = 0 };
GameDate dateIn(std::string_view tag);
constexpr int yearOf(GameDate date) {
    return static_cast<int>(date) / 10'000;
}
/// The date itself, its month, its year, and the unknown date.
constexpr std::array<GameDate, 4> widerDatesOf(GameDate date) {
    const auto value = static_cast<std::uint32_t>(date);
    return {date, GameDate{value / 100 * 100}, GameDate{value / 10'000 * 10'000}, GameDate::Unknown};
}
/// "1851.06.21", "1851" or nothing.
std::string textOf(GameDate date);

/// A00 is 1, and E99 is 500.
enum class Eco : std::uint16_t { Unknown = 0 };
Eco ecoIn(std::string_view tag);
std::string textOf(Eco code);

/// One game in the list, as the index stores it.
struct GameRow {
    Offset begin = 0;
    std::uint32_t length = 0;
    std::uint32_t checksum = 0;
    GameDate date = GameDate::Unknown;
    ByColor<NameId> players;
    NameId event = NameId::None;
    NameId error = NameId::None;
    ByColor<std::uint16_t> ratings;
    Eco eco = Eco::Unknown;
    Result result = Result::Unknown;
    /// Capped at 255.
    std::uint8_t moves = 0;
    std::uint32_t errorLine : 31 = 0;
    std::uint32_t mended : 1 = 0;

    /// See PgnGame::isWhole.
    bool isWhole() const { return error == NameId::None && mended == 0; }
};
static_assert(std::has_unique_object_representations_v<GameRow>, "it is written as it lies in memory");

/// Where a segment's positions lie in the index. See Postings.h.
struct PostingsPlace {
    Offset begin = 0;
    std::uint32_t bucketBits = 0;
    std::uint32_t entries = 0;
};

/// A segment's traces follow its postings in the index, in the order of Trait.
struct TracePlace {
    std::uint32_t bytes = 0;
    std::uint32_t checksum = 0;
};
using TracePlaces = Table<Trait, TracePlace, 2>;

/// Some thousands of consecutive games. Their list is in memory, and their positions stay on disk.
struct Segment {
    static constexpr std::size_t mostGames = 1 << 13;

    std::vector<GameRow> rows;
    std::vector<std::uint32_t> nameEnds{0};
    std::string names;
    PostingsPlace postings;
    TracePlaces traces{};

    std::string_view name(NameId id) const {
        const auto index = static_cast<std::size_t>(id);
        const std::size_t begin = index == 0 ? 0 : nameEnds[index - 1];
        return std::string_view(names).substr(begin, nameEnds[index] - begin);
    }
};

} // namespace sightline
