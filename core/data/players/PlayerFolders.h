#pragma once

#include "data/players/PlayerList.h"

namespace sightline {

/// The first player's is the data folder itself, so all that release 1.0.0 stored is theirs where it lies.
QString playerFolder(const QString& dataFolder, PlayerId id);

/// Those who have a folder with anything in it, and are not in the list.
std::vector<Player> playersMissingFrom(const PlayerList& list, const QString& dataFolder);
/// The list as the folders tell it, for when players.json cannot.
PlayerList listFromFolders(const QString& dataFolder, const Player& first);

/// The same for one name in every window, so that two of them add one player. Never the id of another.
PlayerId idForNewPlayer(const QString& name, const PlayerList& list, const QString& dataFolder);

} // namespace sightline
