#include "ui/features/library/ListedGames.h"

#include "data/collection/Export.h"
#include "data/collection/Removal.h"
#include "data/text/Counts.h"
#include "play/document/DocumentManager.h"
#include "play/document/Overwriting.h"
#include "play/document/PlayerFiles.h"
#include "ui/kit/TaskBar.h"

#include <QFileInfo>

namespace sightline {

// The list may be read again while a question is open, and the numbers mean the games as they were.
// NOLINTBEGIN(performance-unnecessary-copy-initialization)
void ListedGames::addToAnotherFile(const LoadedCollection& from, const std::vector<GameNumber>& numbers) {
    const GameSet games = from.games();
    const QString path = workspace_.gamesToSave(tr("Selection"));
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    workspace_.tasks.run(
        this, tr("Saving %1").arg(name),
        [games, numbers, path, folder = workspace_.documents.folder()](Progress& progress) {
            return appendGames(games, numbers, path, rememberedEncoding(path, folder), progress);
        },
        [this, path, name, count = gamesInWords(std::ssize(numbers))](const std::optional<FileError>& error) {
            if (finish(path, error))
                workspace_.say({tr("Added to %1: %2.").arg(name, count), Message::Tone::Good});
        });
}

void ListedGames::remove(const LoadedCollection& from, const std::vector<GameNumber>& numbers) {
    const GameSet games = from.games();
    const QString path = from.path();
    const QString name = from.name();
    const QString count = gamesInWords(std::ssize(numbers));
    if (!workspace_.ask(
            tr("Delete %1 from “%2”? The file as it is now will be kept, to be restored.").arg(count, name),
            {tr("Delete")}))
        return;
    workspace_.tasks.run(
        this, tr("Saving %1").arg(name),
        [games, numbers, path, folder = workspace_.documents.folder()](Progress& progress) {
            return removeGames(games, numbers, path, folder, progress);
        },
        [this, path, name, count](const Expected<ReplacedFile, FileError>& kept) {
            if (!finish(path, kept ? std::nullopt : std::optional(kept.error())))
                return;
            workspace_.say({tr("Deleted from %1: %2.").arg(name, count), Message::Tone::Plain, tr("Restore"),
                            [this, old = *kept] { workspace_.actions.request(old); }});
        });
}

void ListedGames::saveAsNewFile(const LoadedCollection& from, const std::vector<GameNumber>& numbers) {
    const GameSet games = from.games();
    const QString path = workspace_.gamesToSave(tr("Selection"));
    if (path.isEmpty())
        return;
    const auto write = [games, numbers, path](Progress& progress) {
        return exportGames(games, numbers, path, progress);
    };
    workspace_.actions.request(Overwriting{path, write});
}

// NOLINTEND(performance-unnecessary-copy-initialization)

bool ListedGames::finish(const QString& path, const std::optional<FileError>& error) {
    emit workspace_.documents.fileWritten(path);
    if (error)
        workspace_.reportUnsaved(path, *error);
    return !error;
}

} // namespace sightline
