#include "ui/features/files/FileActions.h"

#include "document/DocumentManager.h"
#include "document/Opening.h"
#include "ui/kit/TaskBar.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/Tabs.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>

namespace sightline {

FileActions::FileActions(Workspace& shared) : Feature(shared) {
    bind(
        "open", {[this] {
            const QString path = workspace().fileToOpen(tr(
                "Chess games (*.pgn *.PGN *.pgn.gz *.pgn.xz *.pgn.zst *.pgn.bz2 *.zip *.fen *.txt);;All files (*)"));
            if (!path.isEmpty())
                open(path);
        }});
    bind("paste", {[this] { paste(QGuiApplication::clipboard()->text()); }});
    shared.actions.serve<QString>("openPath", [this](const QString& path) { open(path); });
    shared.actions.serve<QString>("pasteText", [this](const QString& text) { paste(text); });
    QMenu& recent = shared.actions.menu("recent");
    connect(&recent, &QMenu::aboutToShow, this, [this, &recent] { listRecent(recent); });
}

void FileActions::open(const QString& path) {
    workspace().tasks.run(
        this, tr("Opening %1").arg(QFileInfo(path).fileName()),
        [path, folder = workspace().documents.folder()](Progress& progress) {
            return openFile({path}, folder, progress);
        },
        [this, path](const Expected<Opened, QString>& opened) {
            if (opened)
                remember(QFileInfo(path).absoluteFilePath());
            show(opened);
        });
}

void FileActions::paste(const QString& text) {
    workspace().tasks.run(
        this, tr("Reading the pasted games"),
        [text, folder = workspace().documents.folder()](Progress& progress) {
            return openPasted(text.toStdString(), folder, progress);
        },
        [this, text](const Expected<Opened, QString>& opened) {
            const bool isWhole = opened && !opened->grave;
            if (isWhole || !playPasted(workspace().documents.current()->match(), text.toStdString()))
                show(opened);
        });
}

void FileActions::show(const Expected<Opened, QString>& opened) {
    if (!opened)
        return workspace().report(opened.error());
    workspace().tabs.showTab(workspace().documents.open(opened->content));
    workspace().say({opened->remark, opened->grave ? Message::Tone::Problem : Message::Tone::Plain});
}

void FileActions::remember(const QString& path) {
    constexpr qsizetype mostRecent = 10;
    workspace().settings.change([&path](Preferences& preferences) {
        preferences.recentFiles.removeAll(path);
        preferences.recentFiles = (QStringList{path} + preferences.recentFiles).mid(0, mostRecent);
    });
}

void FileActions::listRecent(QMenu& menu) {
    menu.clear();
    menu.setToolTipsVisible(true);
    for (const QString& path : workspace().settings->recentFiles)
        menu.addAction(QFileInfo(path).fileName().replace(u'&', "&&"), this, [this, path] { open(path); })
            ->setToolTip(plainToolTip(path));
    if (menu.isEmpty())
        menu.addAction(tr("None"))->setEnabled(false);
}

} // namespace sightline
