#pragma once

#include "data/players/Players.h"
#include "data/storage/Stored.h"
#include "play/match/RatedResult.h"

#include <QPointer>

#include <map>

namespace sightline {

/// Each player's rating from their games against the built-in levels and against each other. It is kept as
/// rating.json in the player's folder, read when first asked for, and written off the GUI thread. To look a
/// rating up, a short-lived object will do.
class Ratings : public QObject {
    Q_OBJECT

public:
    explicit Ratings(const Players& players, QObject* parent = nullptr);

    Rating of(PlayerId player);
    int gamesRated(PlayerId player) { return static_cast<int>(resultsOf(player).size()); }
    /// The rating at the end of each day with a rated game, oldest first.
    std::vector<std::pair<QDate, int>> history(PlayerId player);

    /// Rates the match's games as they finish, for as long as it lives. A result goes again if the end of its
    /// game is taken back. Watching a match twice changes nothing.
    void watch(Match& match);

signals:
    void changed();

private:
    using Results = std::vector<RatedResult>;
    /// The results that a match's present game has given, by id.
    using Entries = std::vector<std::pair<PlayerId, QString>>;

    Entries rate(const Match& match, Result result);
    std::optional<Rating> ratingOfSide(const Match& match, Color side);
    Stored<RatedGames>& storeOf(PlayerId player);
    const Results& resultsOf(PlayerId player) { return storeOf(player)->results; }

    const Players& players_;
    std::map<PlayerId, Stored<RatedGames>> stores_;
    std::vector<QPointer<Match>> watched_;
};

} // namespace sightline
