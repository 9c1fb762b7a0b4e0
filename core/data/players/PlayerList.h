#pragma once

#include "data/players/Player.h"

#include <QJsonObject>

#include <vector>

namespace sightline {

/// What players.json holds. There is always a player who is not removed, and `current` is one of those.
struct PlayerList {
    static constexpr auto fileName = "players.json";
    static constexpr int version = 1;

    std::vector<Player> players{Player()};
    /// Whom the next window opens for.
    PlayerId current = PlayerId::First;

    static std::optional<PlayerList> fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    const Player* find(PlayerId id) const;
    /// Whatever the case. Removed players count.
    const Player* named(const QString& name) const;
    /// The earliest who is not removed.
    const Player& first() const;
    /// Adds the player, or replaces the one with that id. A name that another window has given to somebody
    /// else gets a number.
    void put(Player player);
    /// Does nothing if that id is known.
    void add(const Player& player);

private:
    void keepSomeoneCurrent();
};

} // namespace sightline
