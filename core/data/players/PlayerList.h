#pragma once

#include "data/players/Player.h"

#include <QJsonObject>

#include <vector>

namespace sightline {

/// What players.json holds. There is always a player who is not removed, and `current` is one of those.
struct PlayerList {
    std::vector<Player> players{Player()};
    PlayerId current = PlayerId::First;

    /// An entry that makes no sense is left out.
    static PlayerList fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    const Player* find(PlayerId id) const;
    /// Whatever the case. Removed players count.
    const Player* named(const QString& name) const;
    /// The earliest who is not removed.
    const Player& first() const;
    /// Adds the player, or replaces the one with that id.
    void put(const Player& player);

private:
    void keepSomeoneCurrent();
};

/// The first player's is the data folder itself, so all that release 1.0.0 stored is theirs where it lies.
QString playerFolder(const QString& dataFolder, PlayerId id);

} // namespace sightline
