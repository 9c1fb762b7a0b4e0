#include "ui/features/files/Saver.h"

#include "ui/shell/Workspace.h"

#include <QFileInfo>

namespace sightline {

Saver::Saver(Workspace& workspace, Document& document) : workspace_(workspace), document_(document) {
    connect(&document, &Document::saveRequested, this, &Saver::save);
    connect(&workspace.game(), &Game::loaded, this, [this] { gameReplaced_ = true; });
}

void Saver::save(const Continuation& then) {
    const Document::Source& source = document_.source();
    if (source.path.isEmpty())
        saveAs(Extent::AllGames, then);
    else
        write({source.path, SaveRequest::Way::Update, workspace_.game().record(), source.file, source.index,
               source.excerptAt},
              then);
}

void Saver::saveAs(Extent extent, const Continuation& then) {
    const Document::Source source = document_.source();
    const QString path = workspace_.fileToSave(document_.title(), "pgn", tr("Chess games (*.pgn)"),
                                               Prompts::Overwrite::CallerAsks);
    if (path.isEmpty())
        return;
    if (QFileInfo(path) == QFileInfo(source.path) && extent == Extent::AllGames)
        return save(then);
    SaveRequest request{path, SaveRequest::Way::Replace, workspace_.game().record()};
    if (QFileInfo(path).size() > 0) {
        const auto answer = workspace_.ask(tr("“%1” already exists.").arg(QFileInfo(path).fileName()),
                                           {tr("Add This Game to It"), tr("Replace It")});
        if (!answer)
            return;
        request.way = answer == 0 ? SaveRequest::Way::Merge : SaveRequest::Way::Replace;
    }
    if (request.way == SaveRequest::Way::Replace && extent == Extent::AllGames) {
        request.base = source.file;
        request.index = source.index;
    }
    write(request, then);
}

void Saver::write(const SaveRequest& request, const Continuation& then) {
    if (std::exchange(writing_, true))
        return workspace_.report(tr("The last save has not finished yet."));
    gameReplaced_ = false;
    const QString name = QFileInfo(request.path).fileName();
    workspace_.tasks.run(
        tr("Saving %1").arg(name), [request](Progress& progress) { return saveGame(request, progress); },
        [this, request, then, name,
         revision = workspace_.game().revision()](const Expected<SavedGame, FileError>& saved) {
            writing_ = false;
            if (!saved && saved.error().kind == FileError::Kind::ChangedOnDisk)
                return resolveConflict(request, then);
            if (!saved && saved.error().kind == FileError::Kind::Cancelled)
                return workspace_.report(tr("Saving was cancelled. %1 is unchanged.").arg(name));
            if (!saved)
                return workspace_.report(
                    tr("Cannot save %1: %2. Nothing is lost; try Save As.").arg(name, saved.error().message));
            if (!gameReplaced_)
                document_.markSaved({request.path, saved->file, saved->index, saved->excerptAt}, revision);
            const QString text =
                saved->keptDamagedOriginal
                    ? tr("Saved as a new game at the end of %1. The damaged original is kept as it was.")
                    : tr("Saved %1.");
            workspace_.messages().say({text.arg(name), Message::Tone::Good});
            if (then && workspace_.game().revision() == revision)
                then();
        });
}

void Saver::resolveConflict(SaveRequest request, const Continuation& then) {
    QStringList answers{tr("Keep Both Changes"), tr("Save Elsewhere…")};
    if (request.base &&
        !request.excerptAt) // without the file as it was, overwriting would drop its other games
        answers << tr("Overwrite");
    const auto answer = workspace_.ask(
        tr("“%1” has changed on disk since you opened it.").arg(QFileInfo(request.path).fileName()), answers);
    if (answer == 1)
        return saveAs(Extent::AllGames, then);
    request.way = answer == 0 ? SaveRequest::Way::Merge : SaveRequest::Way::Replace;
    if (answer)
        write(request, then);
}

} // namespace sightline
