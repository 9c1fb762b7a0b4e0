#include "data/players/PlayerList.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <algorithm>
#include <cassert>

namespace sightline {

std::optional<PlayerList> PlayerList::fromJson(const QJsonObject& json) {
    PlayerList list{.players = {}};
    for (const auto& entry : json["players"].toArray()) {
        const auto player = Player::fromJson(entry.toObject());
        if (!player)
            return std::nullopt;
        if (list.find(player->id) == nullptr)
            list.players.push_back(*player);
    }
    if (list.players.empty())
        list.players.emplace_back();
    // 1.1.0 could give two players one name.
    for (const Player& player : std::vector(list.players.rbegin(), list.players.rend()))
        list.put(player);
    list.current = static_cast<PlayerId>(json["current"].toInteger());
    list.keepSomeoneCurrent();
    return list;
}

QJsonObject PlayerList::toJson() const {
    QJsonArray entries;
    for (const Player& player : players)
        entries << player.toJson();
    return {{"current", static_cast<qint64>(current)}, {"players", entries}};
}

const Player* PlayerList::find(PlayerId id) const {
    const auto found = std::ranges::find(players, id, &Player::id);
    return found == players.end() ? nullptr : &*found;
}

const Player* PlayerList::named(const QString& name) const {
    const auto found = std::ranges::find_if(players, [&name](const Player& player) {
        return player.label().compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == players.end() ? nullptr : &*found;
}

const Player& PlayerList::first() const {
    const auto found = std::ranges::find(players, false, &Player::removed);
    assert(found != players.end());
    return *found;
}

void PlayerList::add(const Player& player) {
    if (find(player.id) == nullptr)
        put(player);
}

void PlayerList::put(Player player) {
    const auto hasSameName = [&player](const Player& other) {
        return other.id != player.id && other.label().compare(player.label(), Qt::CaseInsensitive) == 0;
    };
    const QString stem = player.name.isEmpty() ? QCoreApplication::translate("Players", "Player")
                                               : player.name.left(longestName - 3);
    for (int number = 2; std::ranges::any_of(players, hasSameName); ++number)
        player.name = stem + u' ' + QString::number(number);
    const auto found = std::ranges::find(players, player.id, &Player::id);
    if (found == players.end())
        players.push_back(player);
    else
        *found = player;
    keepSomeoneCurrent();
}

/// Two windows may each remove one of the last two players.
void PlayerList::keepSomeoneCurrent() {
    if (std::ranges::all_of(players, &Player::removed))
        players.front().removed = false;
    const Player* player = find(current);
    if (player == nullptr || player->removed)
        current = first().id;
}

} // namespace sightline
