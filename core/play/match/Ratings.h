#pragma once

#include "data/players/Players.h"
#include "data/storage/JsonStore.h"
#include "data/storage/WriteQueue.h"
#include "play/match/RatedResult.h"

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
    /// Waits for what is being written.
    void flush() { writes_.finish(); }

signals:
    void changed();
    /// A sentence for the user.
    void failed(const QString& problem);

private:
    using Results = std::vector<RatedResult>;
    /// The results that a match's present game has given, by id.
    using Entries = std::vector<std::pair<PlayerId, QString>>;

    Entries rate(const Match& match, Result result);
    std::optional<Rating> ratingOfSide(const Match& match, Color side);
    Results& resultsOf(PlayerId player);
    std::optional<JsonStore> storeOf(PlayerId player) const;
    void change(PlayerId player, const std::function<void(Results&)>& edit);

    const Players& players_;
    std::map<PlayerId, Results> results_;
    std::vector<QPointer<Match>> watched_;
    WriteQueue writes_;
};

} // namespace sightline
