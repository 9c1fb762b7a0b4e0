#include "profile/Players.h"

#include "library/Files.h"
#include "profile/PlayerList.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QThreadPool>

#include <cassert>

namespace sightline {
namespace {

constexpr int playersVersion = 1;

Expected<PlayerList, QString> readPlayers(const QString& path, const PlayerList& fallback) {
    if (!QFileInfo::exists(path))
        return fallback;
    Progress unwatched;
    const auto bytes = readFile(path, unwatched);
    const QJsonObject json = QJsonDocument::fromJson(bytes ? QByteArray::fromStdString(*bytes) : "").object();
    if (json["version"] != playersVersion)
        return Players::tr("The list of players, %1, cannot be read.").arg(path);
    return PlayerList::fromJson(json);
}

} // namespace

struct Players::Store {
    QString path() const { return folder + "/players.json"; }

    QString folder;
    PlayerList list;
    QString problem;
    QThreadPool writer;
};

Players::Players(const QString& dataFolder, const Player& first) : store_(std::make_unique<Store>()) {
    assert(first.id == PlayerId::First);
    store_->folder = dataFolder;
    store_->writer.setMaxThreadCount(1);
    store_->list.put(first);
    if (dataFolder.isEmpty())
        return;
    if (const auto stored = readPlayers(store_->path(), store_->list))
        store_->list = *stored;
    else
        store_->problem = stored.error();
}

Players::~Players() {
    flush();
}

void Players::flush() {
    store_->writer.waitForDone();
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
    const Player player{id, *checked, picture.value_or(freePicture())};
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
    if (!store_->folder.isEmpty())
        store_->writer.start([this, path = store_->path(), before, edit] {
            const SharedFileLock lock(path);
            auto list = readPlayers(path, before);
            if (!list) {
                emit failed(list.error());
                return;
            }
            edit(*list);
            QJsonObject json = list->toJson();
            json["version"] = playersVersion;
            if (const auto error = writeFile(path, QJsonDocument(json).toJson().toStdString()))
                emit failed(tr("The list of players cannot be saved: %1.").arg(error->message));
        });
    if (store_->list.current != before.current)
        emit currentChanged();
    emit changed();
}

} // namespace sightline
