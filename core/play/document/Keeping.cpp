#include "play/document/Keeping.h"

#include "data/storage/JsonStore.h"
#include "play/document/PlayerFiles.h"

#include <QJsonArray>

namespace sightline {

Keeping::Keeping(QString playerFolder, std::function<QString(PlayerId)> folderOfPlayer)
    : folder(std::move(playerFolder)), autosaves(folder), folderOf_(std::move(folderOfPlayer)) {
    using namespace std::chrono_literals;
    orderTimer_.setSingleShot(true);
    orderTimer_.setInterval(30ms);
    connect(&orderTimer_, &QTimer::timeout, this, &Keeping::writeOrder);
    lookTimer_.setSingleShot(true);
    lookTimer_.setInterval(1s);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &lookTimer_, qOverload<>(&QTimer::start));
    connect(&lookTimer_, &QTimer::timeout, this, [this] {
        emit ownFolderChanged();
        watchOwnFolder();
    });
}

QStringList Keeping::myGamesOf(const Lineup& lineup) const {
    QStringList paths;
    for (const Color side : bothColors)
        if (const auto player = lineup.players[side]; player && folderOf_ && !folderOf_(*player).isEmpty())
            paths << myGamesPath(folderOf_(*player));
    if (paths.empty())
        paths << myGamesPath(folder);
    paths.removeDuplicates();
    return paths;
}

void Keeping::keepOrder(const QStringList& ids, const QString& currentId) {
    order_ = {{"order", QJsonArray::fromStringList(ids)}, {"current", currentId}};
    if (keepsAnything() && !orderTimer_.isActive())
        orderTimer_.start();
}

void Keeping::writeOrder() {
    orderTimer_.stop();
    // The documents come back without it, and their own writes report a failing disk.
    autosaveQueue.run(
        [store = JsonStore(autosaves.orderPath(), 1), json = order_] { return store.write(json); }, this,
        [this](const std::optional<FileError>& /*error*/) { watchOwnFolder(); });
}

void Keeping::watchOwnFolder() {
    if (const QString own = autosaves.ownFolder(); watcher_.directories().empty() && QFileInfo::exists(own))
        watcher_.addPath(own);
}

void Keeping::finish() {
    while (!isIdle()) {
        if (orderTimer_.isActive())
            writeOrder();
        autosaveQueue.finish();
        fileQueue.finish();
    }
}

} // namespace sightline
