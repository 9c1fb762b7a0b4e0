#include "ui/features/files/ReplacedFileActions.h"

#include "data/storage/FileLock.h"
#include "data/text/Counts.h"
#include "play/document/DocumentManager.h"
#include "play/document/Opening.h"
#include "ui/kit/TaskBar.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/Requests.h"

#include <QFileInfo>
#include <QLocale>
#include <QMenu>

namespace sightline {
namespace {

QString fileNameOf(const QString& path) {
    return QFileInfo(path).fileName();
}

} // namespace

void whenCounted(const Workspace& workspace, QObject* owner, const QString& path,
                 std::function<void(std::size_t)> then) {
    workspace.tasks.run(
        owner, ReplacedFileActions::tr("Counting the games in %1").arg(fileNameOf(path)),
        [path](Progress& progress) { return countGames(path, progress); },
        [&workspace, path, then = std::move(then)](const Expected<std::size_t, FileError>& games) {
            if (games)
                then(*games);
            else
                workspace.reportUnopened(path, games.error());
        });
}

QString existingFileQuestion(const QString& path, std::size_t games) {
    return ReplacedFileActions::tr("“%1” already exists, and holds %2.")
        .arg(fileNameOf(path), gamesInWords(static_cast<qint64>(games)));
}

QString replaceAnswer(std::size_t games) {
    return games < 2 ? ReplacedFileActions::tr("Replace It")
                     : ReplacedFileActions::tr("Replace All %1 Games")
                           .arg(QLocale().toString(static_cast<qulonglong>(games)));
}

Message savedMessage(const Actions& actions, const QString& path,
                     const std::optional<ReplacedFile>& replaced) {
    if (!replaced)
        return {ReplacedFileActions::tr("Saved %1.").arg(fileNameOf(path)), Message::Tone::Good};
    return {ReplacedFileActions::tr("Saved %1. The old file is kept.").arg(fileNameOf(path)),
            Message::Tone::Good, ReplacedFileActions::tr("Restore"),
            [&actions, file = *replaced] { actions.request(file); }};
}

ReplacedFileActions::ReplacedFileActions(Workspace& shared) : Feature(shared) {
    shared.actions.serve<Overwriting>([this](const Overwriting& wish) { askToOverwrite(wish); });
    shared.actions.serve<ReplacedFile>([this](const ReplacedFile& file) { askToRestore(file); });
    QMenu& menu = shared.actions.menu("replacedFiles");
    connect(&menu, &QMenu::aboutToShow, this, [this, &menu] { listReplaced(menu); });
}

void ReplacedFileActions::askToOverwrite(const Overwriting& wish) {
    if (QFileInfo(wish.path).size() == 0)
        return overwrite(wish);
    whenCounted(workspace(), this, wish.path, [this, wish](std::size_t games) {
        if (workspace().ask(existingFileQuestion(wish.path, games),
                            {tr("Leave It as It Is"), replaceAnswer(games)}) == 1)
            overwrite(wish);
    });
}

void ReplacedFileActions::overwrite(const Overwriting& wish) {
    using Overwritten = Expected<std::optional<ReplacedFile>, FileError>;
    workspace().tasks.run(
        this, tr("Saving %1").arg(fileNameOf(wish.path)),
        [wish, folder = workspace().documents.folder()](Progress& progress) -> Overwritten {
            const auto lock = lockFile(wish.path, progress);
            if (!lock)
                return lock.error();
            std::optional<ReplacedFile> replaced;
            if (QFileInfo(wish.path).size() > 0) {
                const auto kept = keepReplacedFile(wish.path, folder, progress);
                if (!kept)
                    return kept.error();
                replaced = *kept;
            }
            if (auto error = wish.write(progress))
                return *error;
            return replaced;
        },
        [this, path = wish.path](const Overwritten& outcome) {
            if (!outcome)
                return workspace().reportUnsaved(path, outcome.error());
            emit workspace().documents.fileWritten(path);
            workspace().say(savedMessage(workspace().actions, path, *outcome));
        });
}

void ReplacedFileActions::listReplaced(QMenu& menu) {
    menu.clear();
    menu.setToolTipsVisible(true);
    const std::vector<ReplacedFile> files = replacedFiles(workspace().documents.folder());
    qint64 bytes = 0;
    for (const ReplacedFile& file : files) {
        bytes += QFileInfo(file.copy).size();
        const QString text = fileNameOf(file.path).replace(u'&', "&&") + u'\t' +
                             QLocale().toString(file.when, QLocale::ShortFormat);
        menu.addAction(text, this, [this, file] { askToRestore(file); })->setToolTip(plainToolTip(file.path));
    }
    if (files.empty())
        return menu.addAction(tr("None"))->setEnabled(false);
    menu.addSeparator();
    menu.addAction(
        tr("Delete These Copies (%1)…").arg(QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat)),
        this, [this, files] { askToDiscard(files); });
}

void ReplacedFileActions::askToDiscard(const std::vector<ReplacedFile>& files) {
    const auto discard = [files](Progress& /*progress*/) -> std::optional<FileError> {
        for (const ReplacedFile& file : files)
            if (auto error = discardReplacedFile(file))
                return error;
        return std::nullopt;
    };
    if (!workspace().ask(
            tr("Delete the copies of all replaced files? Games that are only in them will be gone for good."),
            {tr("Delete")}))
        return;
    workspace().tasks.run(
        this, tr("Deleting the copies"), discard, [this](const std::optional<FileError>& error) {
            if (error)
                workspace().report(tr("Not all copies could be deleted: %1.").arg(error->message));
        });
}

void ReplacedFileActions::askToRestore(const ReplacedFile& file) {
    if (QFileInfo(file.path).size() == 0)
        return restore(file);
    whenCounted(workspace(), this, file.path, [this, file](std::size_t games) {
        const QString question =
            tr("Put “%1” back as it was on %2? It now holds %3. That version is kept too.")
                .arg(fileNameOf(file.path), QLocale().toString(file.when, QLocale::ShortFormat),
                     gamesInWords(static_cast<qint64>(games)));
        if (workspace().ask(question, {tr("Restore")}))
            restore(file);
    });
}

void ReplacedFileActions::restore(const ReplacedFile& file) {
    const QString name = fileNameOf(file.path);
    workspace().tasks.run(
        this, tr("Saving %1").arg(name),
        [file, folder = workspace().documents.folder()](Progress& progress) {
            return restoreReplacedFile(file, folder, progress);
        },
        [this, name, path = file.path](const std::optional<FileError>& error) {
            if (error)
                return workspace().reportUnsaved(path, *error);
            emit workspace().documents.fileWritten(path);
            workspace().say({tr("%1 is back as it was.").arg(name), Message::Tone::Good, tr("Open"),
                             [this, path] { workspace().actions.request(OpenPath{path}); }});
        });
}

} // namespace sightline
