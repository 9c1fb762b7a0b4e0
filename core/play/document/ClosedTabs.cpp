#include "play/document/ClosedTabs.h"

#include "play/document/Autosave.h"
#include "play/document/PlayerFiles.h"

#include <algorithm>
#include <cassert>

namespace sightline {

void ClosedTabs::add(const std::shared_ptr<Autosave>& autosave) {
    if (keeping_.autosaveQueue.isIdle())
        std::erase_if(held_, [](const auto& each) { return each->isPutAway(); });
    held_.push_back(autosave);
    closedInThisRun_ << autosave->id();
    if (!autosave->snapshot().closed)
        autosave->close();
    emit keeping_.closedChanged();
}

QStringList ClosedTabs::ids() {
    keeping_.autosaveQueue.finish(); // one may be on its way to another folder
    QFileInfoList files;
    for (const QString& shelf : keeping_.keepsAnything() ? keeping_.autosaves.shelves() : QStringList())
        files += QDir(shelf).entryInfoList({"*.json"}, QDir::Files);
    std::ranges::sort(files, std::greater(), [](const QFileInfo& file) { return file.lastModified(); });
    // Files' times are too coarse to order tabs that were closed in one go.
    QStringList all(closedInThisRun_.rbegin(), closedInThisRun_.rend());
    for (const QFileInfo& file : files)
        all << autosaveIdOf(file.filePath());
    return all;
}

std::shared_ptr<Autosave> ClosedTabs::findHeld(const QString& id) {
    keeping_.autosaveQueue.finish(); // it may be on its way to another folder
    const auto found = std::ranges::find_if(
        held_, [&id](const auto& autosave) { return autosave->id() == id && autosave->canReopen(); });
    return found == held_.end() ? nullptr : *found;
}

std::shared_ptr<Autosave> ClosedTabs::claimFromShelf(const QString& id) {
    if (!keeping_.keepsAnything())
        return nullptr;
    for (const QString& shelf : keeping_.autosaves.shelves()) {
        auto stored = readAutosave(shelf + u'/' + id + ".json", keeping_.folder);
        if (stored && keeping_.autosaves.claim(stored->path)) {
            stored->snapshot.closed = true;
            return std::make_shared<Autosave>(keeping_, std::move(stored->snapshot), stored->path);
        }
    }
    return nullptr;
}

std::shared_ptr<Autosave> ClosedTabs::take(const QString& id) {
    closedInThisRun_.removeAll(id);
    std::shared_ptr<Autosave> autosave = findHeld(id);
    if (!autosave)
        autosave = claimFromShelf(id);
    if (autosave) {
        std::erase(held_, autosave);
        autosave->reopen();
    }
    return autosave;
}

void ClosedTabs::list(QStringList shown, QObject* context,
                      std::function<void(const std::vector<ClosedGame>&)> done) {
    std::vector<ClosedGame> here;
    for (const auto& autosave : held_) {
        if (!autosave->canReopen() || !autosave->holdsWork())
            continue;
        here.push_back(ClosedGame::of(autosave->id(), autosave->snapshot(), QDateTime::currentDateTime()));
        shown << autosave->id();
    }
    // In the autosaves' queue, so that it sees every move between folders that has been begun.
    keeping_.autosaveQueue.run(
        [here, shown, closedFolder = keeping_.autosaves.closedFolder(), playerFolder = keeping_.folder] {
            auto games = playerFolder.isEmpty() ? std::vector<ClosedGame>()
                                                : readClosedGames(closedFolder, playerFolder);
            std::erase_if(games, [&shown](const ClosedGame& game) { return shown.contains(game.id); });
            games.insert(games.begin(), here.rbegin(), here.rend());
            std::ranges::stable_sort(games, std::greater(), &ClosedGame::closedAt);
            return games;
        },
        context, std::move(done));
}

void ClosedTabs::discard(const ClosedGame& game) {
    if (const auto autosave = findHeld(game.id)) {
        autosave->discard();
        emit keeping_.closedChanged();
        return;
    }
    const bool pasted = game.kind == ClosedGame::Kind::Pasted;
    assert(!pasted || isPastedFile(game.id, keeping_.folder));
    keeping_.autosaveQueue.run(
        [path = pasted ? game.id : keeping_.autosaves.closedFolder() + u'/' + game.id + ".json",
         copy = pasted ? QString() : unfinishedGamePath(keeping_.folder, game.id)] {
            return QFileInfo::exists(path) && !removeFile(path) && !removeFile(copy);
        },
        &keeping_, [&keeping = keeping_](bool /*removed*/) { emit keeping.closedChanged(); });
}

} // namespace sightline
