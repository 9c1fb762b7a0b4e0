#pragma once

#include "chess/pgn/GameRecord.h"

#include <QStringList>

namespace sightline {

struct FamousGame {
    GameRecord record;
    QString title;
    int year = 0;
    QStringList themes;
    /// The game's turning point, which is also its picture.
    NodeId keyNode = NodeId::Root;
};

/// The bundled games, read on first use.
const std::vector<FamousGame>& famousGames();

/// The game with exactly this title, or null.
const FamousGame* famousGameCalled(const QString& title);

/// The famous game that this record is a copy of, whatever notes and lines were added; or null.
const FamousGame* famousGameOf(const GameRecord& record);

/// The game with this title, in any case; failing that, all whose titles hold its words.
std::vector<const FamousGame*> famousGamesTitled(const QString& title);

/// Why `title` does not name exactly one game, given what famousGamesTitled found.
QString explainTitleMismatch(const QString& title, const std::vector<const FamousGame*>& found);

} // namespace sightline
