#include "ui/actions/ViewActions.h"

#include "ui/art/Icons.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace sightline {

ViewActions::ViewActions(Workspace& shared, QMenu& viewMenu, QMenu& helpMenu) : ActionGroup(shared) {
    addForGame(viewMenu, {"flip", tr("&Flip the Board"), {Qt::CTRL | Qt::Key_F}, "flip", tr("Flip")},
               [this] { workspace().area().setBottom(!workspace().area().bottom()); });
    addChoices(*viewMenu.addMenu(tr("Move &Sheet")), "sheetStyle",
               {tr("&Two Columns"), tr("&One Move a Row"), tr("In &Words")},
               [](Preferences& preferences) -> SheetStyle& { return preferences.sheet.style; });
    addChoices(*viewMenu.addMenu(tr("&Notation")), "notation",
               {tr("&Standard (Qh4+)"), tr("&Figurines"), tr("&Long (Qd8-h4+)"), tr("&Old Style (Qh4ch)")},
               [](Preferences& preferences) -> Notation& { return preferences.sheet.notation; });
    addSwitch(viewMenu, {"reducedMotion", tr("Reduce &Motion")}, &Preferences::reducedMotion);
    add(helpMenu, {"about", tr("&About Sightline")}, [this] { about(); });
}

void ViewActions::about() {
    QMessageBox box(QMessageBox::NoIcon, tr("About"),
                    tr("Sightline %1").arg(QCoreApplication::applicationVersion()), QMessageBox::Close,
                    &workspace().window);
    box.setIconPixmap(applicationIcon().pixmap(QSize(72, 72), box.devicePixelRatio()));
    box.setInformativeText(tr(
        "A chess program that shows what a piece can see.\n\n"
        "It is free software under the GNU General Public License, version 3 or later, "
        "and comes with no warranty.\n\n"
        "The notes to the famous games are model-written. Opening names are from pgn-extract, by David J. Barnes."));
    workspace().prompts.run(box);
}

} // namespace sightline
