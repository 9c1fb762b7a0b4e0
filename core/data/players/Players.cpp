#include "data/players/Players.h"

#include "data/players/PlayerFolders.h"
#include "data/storage/Stored.h"

#include <QFileInfo>

#include <cassert>
#include <map>

namespace sightline {

struct Players::Files {
    Files(const QString& dataFolder, const Player& first)
        : folder(dataFolder), list(folder, PlayerList::fileName, listFromFolders(folder, first)) {}

    void label(const Player& player) {
        auto& owner = labels.try_emplace(player.id, playerFolder(folder, player.id)).first->second;
        owner.change([player](Player& stored) { stored = player; });
    }

    QString folder;
    Stored<PlayerList> list;
    std::map<PlayerId, Stored<Player>> labels;
};

Players::Players(const QString& dataFolder, const Player& first)
    : files_(std::make_unique<Files>(dataFolder, first)), current_(list().current) {
    assert(first.id == PlayerId::First);
    makePrivate(dataFolder);
    connect(&files_->list, &Store::changed, this, &Players::followList);
    reload();
}

Players::~Players() = default;

const PlayerList& Players::list() const {
    return *files_->list;
}

void Players::reload() {
    files_->list.refresh();
    for (const Player& player : playersMissingFrom(list(), files_->folder))
        files_->list.change([player](PlayerList& stored) { stored.add(player); });
    // Until there is a list, there is nothing to make again. Names that were only guessed are not written
    // down.
    if (QFileInfo(pathIn(files_->folder, PlayerList::fileName)).size() == 0 || !problem().isEmpty())
        return;
    for (const Player& player : list().players)
        if (!QFileInfo::exists(pathIn(folderOf(player.id), Player::fileName)))
            files_->label(player);
}

void Players::flush() {
    files_->list.flush();
    for (auto& [id, label] : files_->labels)
        label.flush();
}

std::vector<Player> Players::all() const {
    std::vector<Player> players = list().players;
    std::erase_if(players, [](const Player& player) { return player.removed; });
    return players;
}

std::vector<Player> Players::removed() const {
    std::vector<Player> players = list().players;
    std::erase_if(players, [](const Player& player) { return !player.removed; });
    return players;
}

Player Players::current() const {
    const Player* player = list().find(current_);
    return player == nullptr || player->removed ? list().first() : *player;
}

std::optional<Player> Players::find(PlayerId id) const {
    const Player* player = list().find(id);
    return player == nullptr ? std::nullopt : std::optional(*player);
}

std::optional<Player> Players::named(const QString& name) const {
    const auto tidy = tidyName(name);
    const Player* player = tidy ? list().named(*tidy) : nullptr;
    return player == nullptr ? std::nullopt : std::optional(*player);
}

QString Players::folderOf(PlayerId id) const {
    return playerFolder(files_->folder, id);
}

QString Players::problem() const {
    return files_->list.problem();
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
    // Another window may have removed them while a menu here still offered them.
    if (!find(id) || find(id)->removed || id == current().id)
        return;
    current_ = id;
    emit currentChanged();
    files_->list.change([id](PlayerList& stored) { stored.current = id; });
}

Expected<PlayerId, NameError> Players::add(const QString& name, std::optional<Picture> picture) {
    const auto checked = checkName(name, std::nullopt);
    if (!checked)
        return checked.error();
    const PlayerId id = idForNewPlayer(*checked, list(), files_->folder);
    const Player player{.id = id,
                        .name = *checked,
                        .picture = picture.value_or(freePicture()),
                        .experience = Experience::Unasked};
    files_->label(player);
    files_->list.change([player](PlayerList& stored) { stored.add(player); });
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

PlayerId Players::admit(Player player) {
    if (player.id == PlayerId::First || find(player.id))
        player.id = idForNewPlayer(player.label(), list(), files_->folder);
    files_->label(player);
    files_->list.change([player](PlayerList& stored) { stored.add(player); });
    return player.id;
}

void Players::replace(const Player& player) {
    changePlayer(player.id, [player](Player& stored) { stored = player; });
}

void Players::erase(PlayerId id) {
    files_->labels.erase(id);
    files_->list.change([id](PlayerList& stored) {
        std::erase_if(stored.players,
                      [id](const Player& player) { return player.id == id && player.removed; });
    });
}

void Players::changePlayer(PlayerId id, const std::function<void(Player&)>& edit) {
    assert(find(id));
    const Player known = *find(id);
    Player edited = known;
    edit(edited);
    if (edited == known)
        return;
    files_->label(edited);
    files_->list.change([known, edit](PlayerList& stored) {
        const Player* found = stored.find(known.id);
        Player player = found == nullptr ? known : *found;
        edit(player);
        stored.put(player);
    });
}

void Players::followList() {
    if (const PlayerId id = current().id; std::exchange(current_, id) != id)
        emit currentChanged();
    emit changed();
}

} // namespace sightline
