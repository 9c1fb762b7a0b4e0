#include "data/players/PlayerList.h"

#include <QJsonArray>

#include <algorithm>
#include <cassert>
#include <limits>

namespace sightline {

PlayerList PlayerList::fromJson(const QJsonObject& json) {
    PlayerList list;
    for (const auto& value : json["players"].toArray()) {
        const QJsonObject entry = value.toObject();
        const qint64 id = entry["id"].toInteger();
        if (id < 1 || id > std::numeric_limits<std::uint32_t>::max())
            continue;
        const auto name = tidyName(entry["name"].toString());
        const Player player{static_cast<PlayerId>(id),
                            name ? *name : QString(),
                            pictureWithKey(entry["picture"].toString()).value_or(Picture::Fox),
                            helpWithKey(entry["help"].toString()).value_or(Help::Full),
                            entry["removed"].toBool(),
                            experienceWithKey(entry["experience"].toString()).value_or(Experience::Unknown)};
        if (player.id == PlayerId::First)
            list.players.front() = player;
        else if (list.find(player.id) == nullptr)
            list.players.push_back(player);
    }
    list.current = static_cast<PlayerId>(json["current"].toInteger());
    list.keepSomeoneCurrent();
    return list;
}

QJsonObject PlayerList::toJson() const {
    QJsonArray entries;
    for (const Player& player : players)
        entries << QJsonObject{{"id", static_cast<qint64>(player.id)},
                               {"name", player.name},
                               {"picture", keyOf(player.picture)},
                               {"help", keyOf(player.help)},
                               {"removed", player.removed},
                               {"experience", keyOf(player.experience)}};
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

void PlayerList::put(const Player& player) {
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

QString playerFolder(const QString& dataFolder, PlayerId id) {
    if (dataFolder.isEmpty() || id == PlayerId::First)
        return dataFolder;
    return dataFolder + "/players/" + QString::number(static_cast<quint32>(id));
}

} // namespace sightline
