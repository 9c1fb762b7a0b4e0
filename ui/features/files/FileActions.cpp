#include "ui/features/files/FileActions.h"

#include "library/QtText.h"
#include "notation/Fen.h"
#include "record/PgnWriter.h"
#include "ui/kit/Widgets.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>

namespace sightline {

FileActions::FileActions(Workspace& shared, Document& document, QMenu& fileMenu, QMenu& editMenu)
    : ActionGroup(shared), document_(document), saver_(shared, document) {
    add(fileMenu, {"open", tr("&Open…"), {QKeySequence::Open}, "open", tr("Open")}, [this] { open(); });
    QMenu* recent = fileMenu.addMenu(tr("Open &Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    connect(&document, &Document::largeFileRequested, this, &FileActions::remember);
    connect(&document, &Document::sourceChanged, this, [this] { remember(document_.source().path); });
    addForGame(fileMenu, {"save", tr("&Save"), {QKeySequence::Save}, "save"}, [this] { saver_.save(); });
    addForGame(fileMenu, {"saveAs", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
               [this] { saver_.saveAs(Saver::Extent::AllGames); });
    addForGame(
        fileMenu, {"saveAlone", tr("Save Only This &Game As…")},
        [this] { saver_.saveAs(Saver::Extent::ThisGame); },
        [this] { return document_.source().file && document_.source().file->games().size() > 1; });

    editMenu.addSeparator();
    addForGame(editMenu, {"copyGame", tr("&Copy Game as PGN"), {QKeySequence::Copy}},
               [this] { copy(pgnOf(game().record()), tr("The game is copied as PGN.")); });
    addForGame(editMenu, {"copyPosition", tr("Copy Position as &FEN"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
               [this] { copy(fenOf(game().position()), tr("The position is copied as FEN.")); });
    addForGame(editMenu, {"copySheet", tr("Copy Move &Sheet")}, [this] {
        copy(sheetOf(game().record(), workspace().settings->sheet), tr("The move sheet is copied."));
    });
    addForGame(editMenu, {"paste", tr("&Paste Game, Position or Moves"), {QKeySequence::Paste}},
               [this] { document_.paste(QGuiApplication::clipboard()->text()); });
}

void FileActions::open() {
    const QString path = workspace().fileToOpen(tr(
        "Chess games (*.pgn *.PGN *.pgn.gz *.pgn.xz *.pgn.zst *.pgn.bz2 *.zip *.fen *.txt);;All files (*)"));
    if (!path.isEmpty())
        document_.open(path);
}

void FileActions::remember(const QString& path) {
    constexpr qsizetype mostRecent = 10;
    if (path.isEmpty())
        return;
    workspace().settings.change([&path](Preferences& preferences) {
        preferences.recentFiles.removeAll(path);
        preferences.recentFiles = (QStringList{path} + preferences.recentFiles).mid(0, mostRecent);
    });
}

void FileActions::listRecent(QMenu& menu) {
    menu.clear();
    menu.setToolTipsVisible(true);
    for (const QString& path : workspace().settings->recentFiles)
        menu.addAction(QFileInfo(path).fileName().replace(u'&', "&&"), this,
                       [this, path] { document_.open(path); })
            ->setToolTip(plainToolTip(path));
    if (menu.isEmpty())
        menu.addAction(tr("None"))->setEnabled(false);
}

void FileActions::copy(const std::string& text, const QString& confirmation) {
    QGuiApplication::clipboard()->setText(qt(text));
    workspace().messages().say({confirmation});
}

} // namespace sightline
