#pragma once

#include "record/GameRecord.h"

#include <QStringList>

namespace sightline {

struct FamousGame {
    GameRecord record;
    QString title;
    int year = 0;
    QStringList themes;
    /// The game's turning point, which is also its picture.
    NodeId keyNode = NodeId::Root;
    bool fullCommentary = false;
};

/// The bundled games, read on first use.
const std::vector<FamousGame>& famousGames();

/// The game with this title, in any case; failing that, all whose titles hold its words.
std::vector<const FamousGame*> famousGamesTitled(const QString& title);

/// Why `title` does not name exactly one game, given what famousGamesTitled found.
QString explainTitleMismatch(const QString& title, const std::vector<const FamousGame*>& found);

} // namespace sightline
