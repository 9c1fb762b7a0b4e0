#include "data/players/PlayerFolders.h"

#include "chess/pgn/RecordBuilder.h"
#include "data/storage/Stored.h"
#include "data/text/QtText.h"

#include <QDirIterator>
#include <QRandomGenerator>

#include <algorithm>
#include <map>
#include <random>

namespace sightline {
namespace {

std::optional<Player> ownerOfFolder(const QString& folder) {
    const auto json = JsonStore(pathIn(folder, Player::fileName), Player::version).read();
    return json ? Player::fromJson(*json) : std::nullopt;
}

/// For a folder that does not say whose it is: the one person who sat at more of its games than anyone else.
QString usualNameIn(const QString& folder) {
    constexpr qint64 sample = 1 << 18;
    const std::string text = readExcerpt(folder + "/my-games.pgn", 0, sample);
    std::map<QString, int> seats;
    PgnReader reader(text);
    while (const auto game = readRecord(reader))
        for (const std::string side : {"White", "Black"})
            if (const auto name = tidyName(qt(game->record.tags.value(side)));
                name && game->record.tags.value(side + "Level").empty())
                ++seats[*name];
    const auto count = &decltype(seats)::value_type::second;
    const auto most = std::ranges::max_element(seats, {}, count);
    return most != seats.end() && std::ranges::count(seats, most->second, count) == 1 ? most->first
                                                                                      : QString();
}

} // namespace

QString playerFolder(const QString& dataFolder, PlayerId id) {
    if (dataFolder.isEmpty() || id == PlayerId::First)
        return dataFolder;
    return dataFolder + "/players/" + QString::number(static_cast<quint32>(id));
}

std::vector<Player> playersMissingFrom(const PlayerList& list, const QString& dataFolder) {
    std::vector<Player> missing;
    if (dataFolder.isEmpty())
        return missing;
    for (const QString& number : QDir(dataFolder + "/players").entryList(QDir::Dirs, QDir::Name)) {
        const PlayerId id{number.toUInt()};
        if (id == PlayerId() || list.find(id) != nullptr)
            continue;
        const QString folder = playerFolder(dataFolder, id);
        if (!QDirIterator(folder, QDir::Files, QDirIterator::Subdirectories).hasNext())
            continue;
        const auto owner = ownerOfFolder(folder);
        Player player = owner ? *owner : Player{.name = usualNameIn(folder), .picture = Picture::Owl};
        player.id = id;
        missing.push_back(player);
    }
    return missing;
}

PlayerList listFromFolders(const QString& dataFolder, const Player& first) {
    PlayerList list;
    const std::vector<Player> others = playersMissingFrom(list, dataFolder);
    Player own = ownerOfFolder(dataFolder).value_or(first);
    if (own.name.isEmpty() && !others.empty() && !ownerOfFolder(dataFolder))
        own.name = usualNameIn(dataFolder);
    own.id = PlayerId::First;
    list.players = {own};
    list.players.insert(list.players.end(), others.begin(), others.end());
    return PlayerList::fromJson(list.toJson()).value_or(list); // which tells equal names apart
}

PlayerId idForNewPlayer(const QString& name, const PlayerList& list, const QString& dataFolder) {
    const std::u32string letters = name.toCaseFolded().toStdU32String();
    std::seed_seq seed(letters.begin(), letters.end());
    QRandomGenerator ids(seed);
    for (;;) {
        const auto id = static_cast<PlayerId>(ids.bounded(100'000'000, 1'000'000'000));
        const auto owner = ownerOfFolder(playerFolder(dataFolder, id));
        if (list.find(id) == nullptr && (!owner || owner->name.compare(name, Qt::CaseInsensitive) == 0))
            return id;
    }
}

} // namespace sightline
