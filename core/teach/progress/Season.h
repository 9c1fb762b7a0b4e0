#pragma once

#include "data/collection/GameSet.h"
#include "teach/progress/SeasonStore.h"

namespace sightline {

/// What it takes reading a game to know.
struct GameFacts {
    /// From the side and the moves alone, so that a later export keeps the reviews of an earlier one.
    QString id;
    /// Without its variation; empty if it has no name.
    QString opening;
    /// Of the built-in engine, if that was the opponent; otherwise 0.
    int level = 0;
    /// After Swap Sides a game is nobody's own.
    bool swapped = false;
    ClockUse clock;

    static GameFacts of(const GameRecord& record, Color side);
};

struct SeasonGame {
    /// Its file among the season's, and its place in that.
    std::size_t source = 0;
    GameNumber number = 0;
    Color side = Color::White;
    Result result = Result::Unknown;
    GameDate date = GameDate::Unknown;
    /// The player's; 0 if it is unknown.
    int rating = 0;
    QString opponent;
    GameFacts facts;
    std::optional<GameReport> report;
};

/// Whose games to read, and from where.
struct SeasonOrder {
    QString playerFolder;
    /// As in My games; may be empty.
    QString playerName;
    /// For the games that give none; 0 if it is unknown.
    int rating = 0;
    SeasonChoice choice;
    QString cacheFolder;
};

/// The side that has one of these names, whatever its capitals and accents. None if both have.
std::optional<Color> sideNamed(const GameRecord& record, const QStringList& names);

/// One player's games, from files that are only read: My games, those fetched, and one that they have chosen.
struct Season {
    /// In each file.
    static constexpr GameNumber mostGames = 100'000;
    static constexpr std::size_t mostNamesOffered = 30;

    struct Name {
        QString text;
        GameNumber games = 0;
    };
    struct Source {
        QString path;
        GameSet file;
    };

    std::vector<Source> sources;
    /// Those in the chosen file, the commonest first, but for the one that is taken, which leads.
    std::vector<Name> names;
    /// The latest first.
    std::vector<SeasonGame> games;
    /// The player's games that are left out, for an error in their text.
    int faulty = 0;
    /// A sentence for each file that could not be read.
    QStringList problems;

    std::size_t reviewed() const;
    /// None if the file has changed.
    std::optional<GameRecord> recordOf(const SeasonGame& game) const;

    /// It reads files, so run it off the GUI thread. None after Cancel.
    static std::optional<Season> read(const SeasonOrder& order, Progress& progress);
};

} // namespace sightline
