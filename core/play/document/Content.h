#pragma once

#include "data/storage/GamePlace.h"
#include "play/match/Match.h"

#include <QJsonObject>

#include <chrono>

namespace sightline {

/// Where a document came from.
struct Origin {
    enum class Kind : std::uint8_t {
        None,      ///< played, set up or pasted alone, and not saved since
        File,      ///< a file that the user opened or saved to: Save writes there
        Pasted,    ///< one of several pasted games, which are kept in a file of the data folder
        Reference, ///< a famous game, or one from the explorer: trying moves in it is not work
    };

    Kind kind = Kind::None;
    /// For File and Pasted. A list has only the path and the encoding.
    GamePlace place;
    /// Its number in the file from 0, when that was last known.
    std::optional<std::size_t> index;
    /// Whether the file held other games too.
    bool amongOthers = false;
    /// When the file was last looked at, it no longer held this text.
    bool isMissing = false;

    bool operator==(const Origin&) const = default;
};

/// What a document starts with.
struct Content {
    enum class Kind : std::uint8_t { Game, List };

    GameRecord record;
    Match::Mode mode = Match::Mode::Play;
    Match::Machines machines;
    Lineup lineup;
    Origin origin;
    /// The window's own. Its key "bottom" is "white" or "black".
    QJsonObject view;
    Kind kind = Kind::Game;
    /// It is the user's only copy from the start, as a pasted game is.
    bool unsaved = false;
    /// When the reading of its file began. A save that has ended since then makes it out of date.
    std::chrono::steady_clock::time_point readAt = std::chrono::steady_clock::now();

    static Content reference(GameRecord record);
    /// A game that has no file to go back to, such as one of a compressed file. Changes to it are work.
    static Content copy(GameRecord record);
    /// A row of a list: `place.text` is the game as the file has it.
    static Content ofFile(GamePlace place, std::size_t index);
    /// The list of a file's games. The window reads the file itself.
    static Content list(const QString& path, const Encoding& encoding = {});
};

} // namespace sightline
