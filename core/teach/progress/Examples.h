#pragma once

#include "teach/progress/Topic.h"
#include "teach/repertoire/Repertoire.h"

// The positions behind a season's figures. These read files, so run them off the GUI thread.
namespace sightline {

/// A move in one of the season's files.
struct PlayedMove {
    QString path;
    GameNumber number = 0;
    int ply = 0;
    Color side = Color::White;
};

/// One of the player's mistakes.
struct MistakeExample {
    PlayedMove move;
    /// "12... Nf6?? against Anna"
    QString heading;
    QString date;
    /// In the present language.
    QString explanation;
    Card card;
};

/// The latest mistakes that show any of these topics, as many as make one sitting.
std::vector<MistakeExample> examplesOf(const std::vector<Topic>& topics, const Season& season,
                                       const ReportStore& reports, const Progress& progress);

/// Where the latest games left the player's repertoires.
struct RepertoireUse {
    /// Each is read, and a repertoire changes, so only so many of the latest should be given.
    static constexpr int gamesCompared = 60;

    struct Exit {
        /// In the latest game that went this way.
        PlayedMove move;
        bool isOwn = false;
        QString text;
        int games = 0;
    };

    /// Those that began in a repertoire, and how many of them the player left first, with each colour.
    int games = 0;
    ByColor<int> forgotten;
    /// The commonest first.
    std::vector<Exit> exits;

    using Repertoires = ByColor<std::shared_ptr<const Repertoire>>;
    static RepertoireUse of(const Season& season, const Repertoires& repertoires);
};

} // namespace sightline
