#include "play/document/ClosedGames.h"

#include "play/document/AutosaveFolder.h"
#include "play/document/PlayerFiles.h"

#include <QCoreApplication>

namespace sightline {

ClosedGame ClosedGame::of(const QString& id, const Snapshot& snapshot, const QDateTime& closedAt) {
    const GameRecord& record = *snapshot.record;
    const bool inProgress = isInProgress(snapshot, record);
    const Node& node = record.tree[inProgress ? snapshot.state.head : snapshot.cursor];
    const bool isUnsaved = snapshot.edited || snapshot.origin.isMissing;
    const Kind otherKind = isUnsaved ? Kind::Unsaved : Kind::SetUp;
    return {inProgress ? Kind::InProgress : otherKind,
            id,
            titleOf(snapshot, record),
            closedAt,
            node.position,
            snapshot.view["bottom"] == "black" ? Color::Black : Color::White,
            node.ply,
            isUnsaved ? snapshot.origin.place.path : QString()};
}

std::vector<ClosedGame> readClosedGames(const QString& closedFolder, const QString& folder) {
    std::vector<ClosedGame> games;
    for (const QFileInfo& file : QDir(closedFolder).entryInfoList({"*.json"}, QDir::Files))
        if (const auto stored = readAutosave(file.filePath(), folder))
            games.push_back(
                ClosedGame::of(autosaveIdOf(file.filePath()), stored->snapshot, file.lastModified()));
    for (const QFileInfo& file : QDir(pastedFolder(folder)).entryInfoList({"*.pgn"}, QDir::Files))
        games.push_back({ClosedGame::Kind::Pasted, file.filePath(),
                         QCoreApplication::translate("Document", "Pasted games"), file.lastModified()});
    return games;
}

} // namespace sightline
