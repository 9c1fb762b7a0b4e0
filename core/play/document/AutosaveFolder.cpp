#include "play/document/AutosaveFolder.h"

#include "data/storage/JsonStore.h"
#include "data/storage/PgnFile.h"
#include "play/document/PlayerFiles.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QJsonArray>

#include <algorithm>

namespace sightline {
namespace {

constexpr QLatin1String orderFileName("tabs.json");

/// Release 1.0.0 held pasted games inside the autosave.
std::optional<FileError> givePastedGamesAFile(const std::string& text, StoredSnapshot& stored,
                                              const QString& folder) {
    Progress unwatched;
    const PgnFile games(text, unwatched);
    Snapshot& snapshot = stored.snapshot;
    const std::size_t index = snapshot.origin.index.value_or(0);
    if (games.games().size() < 2 || index >= games.games().size())
        return std::nullopt;
    const QString path = pastedFolder(folder) + u'/' + autosaveIdOf(stored.path) + ".pgn";
    makeFolderFor(path);
    if (auto error = QFileInfo::exists(path) ? std::nullopt : writeFile(path, text))
        return error;
    snapshot.origin = {Origin::Kind::Pasted, {path, {}, std::string(games.textOf(index))}, index, true};
    snapshot.copyDue = true;
    return std::nullopt;
}

/// In the order of its tabs. A document that was added just before a kill may be missing from that.
QStringList autosavesOfWindow(const QDir& window, const QJsonArray& order) {
    QStringList paths;
    for (const QFileInfo& file : window.entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed))
        if (file.fileName() != orderFileName)
            paths << file.filePath();
    const QStringList ids = QVariant(order.toVariantList()).toStringList();
    std::ranges::stable_sort(paths, {}, [&ids](const QString& path) {
        const qsizetype place = ids.indexOf(autosaveIdOf(path));
        return place < 0 ? ids.size() : place;
    });
    return paths;
}

/// Those of release 1.0.0, the latest last.
QStringList releasedAutosaves(const QDir& root) {
    QStringList paths;
    for (const QFileInfo& file : root.entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed))
        paths << file.filePath();
    return paths;
}

/// Never over a file of that name, which a sync tool may have put back.
std::optional<FileError> moveOntoShelf(const QString& path, const QString& shelf) {
    const QString target = shelf + u'/' + QFileInfo(path).fileName();
    makeFolderFor(target);
    if (QFileInfo::exists(target) && QFileInfo::exists(path))
        moveFile(target, shelf + u'/' + uniqueFileName() + ".json");
    return moveFile(path, target);
}

} // namespace

std::optional<FileError> shelve(const QString& path, const QString& shelf, const QString& folder) {
    const QString forGood = AutosaveFolder(folder).closedFolder();
    if (shelf == forGood)
        return moveOntoShelf(path, shelf);
    // Room is made first, so that the newcomer stays whatever the clock says.
    const QFileInfoList files = QDir(shelf).entryInfoList({"*.json"}, QDir::Files, QDir::Time);
    for (const QFileInfo& file : files.mid(mostRecentlyClosed - 1)) {
        const auto old = readAutosave(file.filePath(), folder);
        if (old && holdsWork(old->snapshot, *old->snapshot.record)) // as 1.1.0 left some
            moveOntoShelf(old->path, forGood);
        else if (old)
            removeFile(old->path);
    }
    return moveOntoShelf(path, shelf);
}

QString autosaveIdOf(const QString& path) {
    return QFileInfo(path).completeBaseName();
}

Expected<StoredSnapshot, FileError> readAutosave(const QString& path, const QString& folder) {
    const auto json = JsonStore(path, autosaveVersion).read();
    if (!json)
        return json.error();
    auto snapshot = snapshotIn(*json);
    if (!snapshot)
        return JsonStore::damaged();
    StoredSnapshot stored{path, std::move(*snapshot)};
    if (json->value("version") != 1)
        return stored;
    // The game may be anywhere in My games already.
    if (isFinished(stored.snapshot, *stored.snapshot.record))
        stored.snapshot.entries.push_back({myGamesPath(folder)});
    if (auto error =
            givePastedGamesAFile(json->value("origin")["pasted"].toString().toStdString(), stored, folder))
        return *error;
    return stored;
}

AutosaveFolder::AutosaveFolder(const QString& playerFolder)
    : playerFolder_(playerFolder), root_(playerFolder + "/autosave") {}

QString AutosaveFolder::shelfFor(const Snapshot& snapshot) const {
    if (holdsWork(snapshot, *snapshot.record))
        return closedFolder();
    return root_.filePath(snapshot.edited || snapshot.edits > 0 ? "recent" : "seen");
}

QString AutosaveFolder::ownFolder() {
    // While there was no room for the lock, another window may have taken the folder.
    if (lock_ && !lock_->isLocked()) {
        makeFolderFor(own_);
        lock_ = tryToLock(own_ + ".lock");
    }
    while (!lock_) {
        own_ = root_.filePath("windows/" + uniqueFileName());
        makeFolderFor(own_);
        lock_ = tryToLock(own_ + ".lock");
    }
    makeFolderFor(own_ + u'/' + orderFileName);
    return own_;
}

QString AutosaveFolder::orderPath() {
    return ownFolder() + u'/' + orderFileName;
}

bool AutosaveFolder::claim(QString& path) {
    const QString wanted = ownPathOf(autosaveIdOf(path));
    if (path != wanted && !moveFile(path, wanted))
        path = wanted;
    return QFileInfo::exists(path);
}

void AutosaveFolder::takeOver(const QStringList& paths, Tabs& tabs) {
    for (const QString& path : paths) {
        auto stored = readAutosave(path, playerFolder_);
        if (stored) {
            const auto twin =
                std::ranges::find(tabs.documents, autosaveIdOf(path),
                                  [](const StoredSnapshot& other) { return autosaveIdOf(other.path); });
            // A sync tool, or a move that failed, has left two copies. The older is kept, but closed.
            if (twin != tabs.documents.end()) {
                const QString renamed = ownPathOf(uniqueFileName());
                if (moveFile(path, renamed))
                    continue;
                stored->path = renamed;
                const bool isNewer = stored->snapshot.edits > twin->snapshot.edits;
                (isNewer ? twin->snapshot : stored->snapshot).closed = true;
                if (isNewer && tabs.currentId == autosaveIdOf(path))
                    tabs.currentId = autosaveIdOf(renamed);
            }
            if (claim(stored->path))
                tabs.documents.push_back(std::move(*stored));
        } else if (stored.error().kind != FileError::Kind::Damaged) {
            tabs.notices << explain(path, stored.error());
        } else if (QFileInfo::exists(path)) {
            const QString aside = damagedNameFor(root_.filePath(autosaveIdOf(path)));
            tabs.notices << QCoreApplication::translate("Autosave",
                                                        "An autosave was damaged. It is kept as %1.")
                                .arg(moveFile(path, aside) ? path : aside);
        }
    }
}

AutosaveFolder::Tabs AutosaveFolder::takeOverTabs() {
    Tabs tabs;
    int windows = 0;
    const QDir all(root_.filePath("windows"));
    for (const QFileInfo& entry : all.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const QDir window(entry.filePath());
        FileLock lock = window.path() == own_ ? nullptr : tryToLock(window.path() + ".lock");
        if (!lock || !window.exists())
            continue;
        ++windows;
        const auto read = JsonStore(window.filePath(orderFileName), 1).read();
        const QJsonObject order = read ? *read : QJsonObject();
        // The latest window's folder becomes ours, so that a usual start writes nothing.
        const bool inherited = !lock_;
        if (inherited) {
            own_ = window.path();
            lock_ = std::move(lock);
            tabs.currentId = order["current"].toString();
        }
        takeOver(autosavesOfWindow(window, order["order"].toArray()), tabs);
        if (!inherited && !removeFile(window.filePath(orderFileName)))
            all.rmdir(entry.fileName());
    }
    const std::size_t before = tabs.documents.size();
    takeOver(releasedAutosaves(root_), tabs);
    if (tabs.documents.size() > before)
        tabs.currentId = autosaveIdOf(tabs.documents.back().path);

    // A second window that was only opened and closed adds no tab.
    if (windows > 1)
        for (StoredSnapshot& stored : tabs.documents)
            stored.snapshot.closed =
                stored.snapshot.closed || isBlank(stored.snapshot, *stored.snapshot.record);
    return tabs;
}

} // namespace sightline
