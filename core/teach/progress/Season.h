#pragma once

#include "data/collection/GameSet.h"
#include "teach/progress/SeasonStore.h"

namespace sightline {

struct SeasonGame {
    GameNumber number = 0;
    /// From the side and the moves alone, so that a later export keeps the reviews of an earlier one.
    QString id;
    Color side = Color::White;
    Result result = Result::Unknown;
    GameDate date = GameDate::Unknown;
    QString opponent;
    /// Without its variation; empty if it has no name.
    QString opening;
    std::optional<GameReport> report;
};

/// One player's games in a file, which is only ever read.
struct Season {
    static constexpr GameNumber mostGames = 100'000;
    static constexpr std::size_t mostNamesOffered = 30;

    struct Name {
        QString text;
        GameNumber games = 0;
    };

    /// Its name is the one chosen, or the commonest if that is not in the file.
    SeasonChoice choice;
    GameSet file;
    /// The commonest first.
    std::vector<Name> names;
    /// The latest first.
    std::vector<SeasonGame> games;
    /// The player's games that are left out, for an error in their text.
    int faulty = 0;

    std::size_t reviewed() const;
};

/// It reads files, so run it off the GUI thread.
Expected<Season, FileError> readSeason(const SeasonChoice& choice, const Encoding& encoding,
                                       const SeasonStore& store, Progress& progress);

/// The game with the coach's notes on the player's mistakes. None if the file has changed.
std::optional<GameRecord> annotatedRecord(const GameSet& file, const SeasonGame& game);

} // namespace sightline
