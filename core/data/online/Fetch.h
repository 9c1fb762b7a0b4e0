#pragma once

#include "chess/pgn/Encoding.h"
#include "data/online/SiteConnection.h"

#include <QDateTime>

#include <vector>

namespace sightline {

struct FetchOrder {
    OnlineAccount account;
    /// A PGN file, which need not exist.
    QString path;
    /// Where it is noted how far the file is known to be complete. Without that note, all is asked for.
    QString cacheFolder;
    Encoding encoding;
    FetchPatience patience;
};

/// What was added stays, even where there is an error.
struct Fetched {
    struct Game {
        QDateTime start;
        QString address;
    };

    int added = 0;
    /// Left out: other games than chess and Chess960, and those with an error in their text.
    int variants = 0;
    int faulty = 0;
    /// Those of the added games that were played in the last weeks.
    std::vector<Game> recent;
    std::optional<FetchError> error;

    /// What was added and left out, without the error.
    QString summary() const;
};

/// The folder of those notes for one account.
QString fetchNotesOf(const OnlineAccount& account, const QString& cacheFolder);

// These wait for the network, so run them off the GUI thread.

/// Adds the account's finished games that the file lacks at its end, the oldest first.
Fetched fetchGames(const FetchOrder& order, Progress& progress);
/// As PGN.
Expected<std::string, FetchError> fetchLink(const LichessLink& link, const Progress& progress,
                                            FetchPatience patience = {});

} // namespace sightline
