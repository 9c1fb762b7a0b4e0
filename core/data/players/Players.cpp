#include "data/players/Players.h"

#include "data/players/PlayerList.h"
#include "data/storage/JsonStore.h"
#include "data/storage/WriteQueue.h"

#include <QRandomGenerator>

#include <cassert>

namespace sightline {

struct Players::Store {
    JsonStore file() const { return {folder + "/players.json", 1}; }

    QString folder;
    PlayerList list;
    QString problem;
    WriteQueue writer;
};

Players::Players(const QString& dataFolder, const Player& first) : store_(std::make_unique<Store>()) {
    assert(first.id == PlayerId::First);
    store_->folder = dataFolder;
    store_->list.put(first);
    if (dataFolder.isEmpty())
        return;
    const auto stored = store_->file().read();
    if (!stored)
        store_->problem = store_->file().explain(stored.error());
    else if (stored->contains("players"))
        store_->list = PlayerList::fromJson(*stored);
}

Players::~Players() = default;

void Players::flush() {
    store_->writer.finish();
}

std::vector<Player> Players::all() const {
    std::vector<Player> players = store_->list.players;
    std::erase_if(players, [](const Player& player) { return player.removed; });
    return players;
}

std::vector<Player> Players::removed() const {
    std::vector<Player> players = store_->list.players;
    std::erase_if(players, [](const Player& player) { return !player.removed; });
    return players;
}

Player Players::current() const {
    return *store_->list.find(store_->list.current);
}

std::optional<Player> Players::find(PlayerId id) const {
    const Player* player = store_->list.find(id);
    return player == nullptr ? std::nullopt : std::optional(*player);
}

std::optional<Player> Players::named(const QString& name) const {
    const auto tidy = tidyName(name);
    const Player* player = tidy ? store_->list.named(*tidy) : nullptr;
    return player == nullptr ? std::nullopt : std::optional(*player);
}

QString Players::folderOf(PlayerId id) const {
    return playerFolder(store_->folder, id);
}

QString Players::problem() const {
    return store_->problem;
}

Expected<QString, NameError> Players::checkName(const QString& typed, std::optional<PlayerId> owner) const {
    const auto other = named(typed);
    if (!other || other->id == owner)
        return tidyName(typed);
    if (other->removed)
        return NameError{tr("%1 was removed, and can be brought back.").arg(other->label())};
    return NameError{tr("There is already a player called %1.").arg(other->label())};
}

Picture Players::freePicture() const {
    const std::vector<Player> players = all();
    for (int index = 0; index < pictureCount; ++index) {
        const auto picture = static_cast<Picture>(index);
        if (std::ranges::count(players, picture, &Player::picture) == 0)
            return picture;
    }
    return static_cast<Picture>(players.size() % pictureCount);
}

void Players::switchTo(PlayerId id) {
    assert(find(id) && !find(id)->removed);
    if (id != current().id)
        change([id](PlayerList& list) { list.current = id; });
}

Expected<PlayerId, NameError> Players::add(const QString& name, std::optional<Picture> picture) {
    const auto checked = checkName(name, std::nullopt);
    if (!checked)
        return checked.error();
    // Drawn at random, so that two windows need not agree on the next one.
    const auto id = static_cast<PlayerId>(QRandomGenerator::system()->bounded(100'000'000, 1'000'000'000));
    const Player player{.id = id,
                        .name = *checked,
                        .picture = picture.value_or(freePicture()),
                        .experience = Experience::Unasked};
    change([player](PlayerList& list) { list.put(player); });
    return id;
}

Expected<PlayerId, NameError> Players::findOrAdd(const QString& name) {
    const auto known = named(name);
    if (!known)
        return add(name);
    bringBack(known->id);
    return known->id;
}

std::optional<NameError> Players::rename(PlayerId id, const QString& name) {
    const auto checked = checkName(name, id);
    if (!checked)
        return checked.error();
    changePlayer(id, [tidy = *checked](Player& player) { player.name = tidy; });
    return std::nullopt;
}

void Players::setPicture(PlayerId id, Picture picture) {
    changePlayer(id, [picture](Player& player) { player.picture = picture; });
}

void Players::setHelp(PlayerId id, Help help) {
    changePlayer(id, [help](Player& player) { player.help = help; });
}

void Players::setExperience(PlayerId id, Experience experience) {
    changePlayer(id, [experience](Player& player) { player.experience = experience; });
}

void Players::remove(PlayerId id) {
    assert(all().size() > 1);
    changePlayer(id, [](Player& player) { player.removed = true; });
}

void Players::bringBack(PlayerId id) {
    changePlayer(id, [](Player& player) { player.removed = false; });
}

void Players::changePlayer(PlayerId id, const std::function<void(Player&)>& edit) {
    assert(find(id));
    const Player known = *find(id);
    Player edited = known;
    edit(edited);
    if (edited == known)
        return;
    change([known, edit](PlayerList& list) {
        const Player* stored = list.find(known.id);
        Player player = stored == nullptr ? known : *stored;
        edit(player);
        list.put(player);
    });
}

/// The edit is made again on the list as it is on disk, so that two windows lose nothing of each other's.
void Players::change(const std::function<void(PlayerList&)>& edit) {
    const PlayerList before = store_->list;
    edit(store_->list);
    const auto editStored = [before, edit](QJsonObject& json) -> std::optional<FileError> {
        PlayerList list = json.contains("players") ? PlayerList::fromJson(json) : before;
        edit(list);
        json = list.toJson();
        return std::nullopt;
    };
    const auto report = [this](const std::optional<FileError>& error) {
        if (error)
            emit failed(store_->file().explain(*error));
    };
    if (!store_->folder.isEmpty())
        store_->writer.run([file = store_->file(), editStored] { return file.update(editStored); }, this,
                           report);
    if (store_->list.current != before.current)
        emit currentChanged();
    emit changed();
}

} // namespace sightline
