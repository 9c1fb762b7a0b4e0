#pragma once

#include "data/collection/Duplicates.h"

namespace sightline {

template <class Value>
struct Range {
    Value least, most;

    bool contains(Value value) const { return value >= least && value <= most; }
    bool operator==(const Range&) const = default;
};

// What people type into the filters. Each gives none for text that it cannot read.
/// "1972", "197", "1972.07", "1970-1979", "1970-" or "-1900".
std::optional<Range<GameDate>> datesIn(std::string_view text);
/// "2600" for that or more, "2200-2400" or "-1500".
std::optional<Range<int>> ratingsIn(std::string_view text);
/// "B", "B2", "B20" or "B20-B99".
std::optional<Range<Eco>> ecosIn(std::string_view text);

enum class GameColumn : std::uint8_t {
    Number,
    White,
    WhiteRating,
    Black,
    BlackRating,
    Result,
    Moves,
    Date,
    Event,
    Eco
};

struct GameQuery {
    // Each word must begin a word of the name, in any case and with or without accents.
    /// In either player's name or in the event, and not all in the same one.
    QString words;
    ByColor<QString> names;
    /// All in White's name, or all in Black's.
    QString player;
    std::optional<Range<GameDate>> dates;
    /// Either player's.
    std::optional<Range<int>> ratings;
    std::optional<Range<Eco>> ecos;
    std::optional<Result> result;
    std::optional<Position> position;
    /// Each fits the main line at some point.
    std::optional<TraitPattern> material, pawns;
    /// See duplicatesIn.
    bool onlyDuplicates = false;
    GameColumn order = GameColumn::Number;
    bool descending = false;

    bool operator==(const GameQuery&) const = default;
};

/// Of the games that the query has selected, ascending, those come first in which each word of it is a whole
/// word of a name: Tal before Talbot.
void putWholeNamesFirst(std::vector<GameNumber>& numbers, const GameSet& games, const GameQuery& query);

/// The first node of the main line that has the query's position, material and pawns, or else one of them.
std::optional<NodeId> nodeFoundBy(const GameQuery& query, const GameTree& tree);

/// If duplicates are asked for, `copies` is told which copy of each stays.
Expected<std::vector<GameNumber>, FileError> selectGames(const GameSet& games, const GameQuery& query,
                                                         const Progress& progress,
                                                         Duplicates* copies = nullptr);

} // namespace sightline
