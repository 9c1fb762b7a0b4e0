#pragma once

#include "chess/pgn/Encoding.h"
#include "chess/pgn/RecordBuilder.h"
#include "data/storage/Progress.h"

namespace sightline {

/// One line of a file's list of games.
struct GameSummary {
    Result result = Result::Unknown;
    TextSpan span;
    std::string error; ///< empty for a game that has none
    bool whole = true; ///< see PgnGame::isWhole
};

/// See pgn_limits::gamesIn.
std::string tooManyGames(std::size_t limit);

/// The bytes of a PGN file, and where its games are. It never changes, so threads can share it.
class PgnFile {
public:
    /// Checks every game. If it is cancelled, only the games so far are listed.
    PgnFile(std::string bytes, Progress& progress, const Encoding& chosen = {});

    const std::string& bytes() const { return bytes_; }
    const Encoding& encoding() const { return encoding_; }
    const std::vector<GameSummary>& games() const { return games_; }
    /// The first of them; a file can hold millions.
    const std::vector<PgnProblem>& problems() const { return problems_; }

    GameRecord record(std::size_t index) const;
    std::string_view textOf(std::size_t index) const;
    std::optional<std::size_t> indexOf(std::string_view gameText) const;

private:
    std::string_view text() const { return encoding_.isWide() ? decoded_ : bytes_; }
    Encoding textEncoding() const { return encoding_.isWide() ? Encoding() : encoding_; }

    std::string bytes_;
    Encoding encoding_;
    std::string decoded_;
    std::vector<GameSummary> games_;
    std::vector<PgnProblem> problems_;
};

} // namespace sightline
