#include "play/document/Keeping.h"

#include "play/document/PlayerFiles.h"

namespace sightline {

Keeping::Keeping(QString playerFolder, std::function<QString(PlayerId)> folderOfPlayer)
    : folder(std::move(playerFolder)), autosaves(folder), folderOf_(std::move(folderOfPlayer)) {}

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

void Keeping::finish() {
    while (!isIdle()) {
        autosaveQueue.finish();
        fileQueue.finish();
    }
}

} // namespace sightline
