#include "ui/features/preferences/ViewActions.h"

#include "ui/art/Icons.h"
#include "ui/features/preferences/PreferencesDialog.h"
#include "ui/features/preferences/ShortcutsDialog.h"

#include <QCoreApplication>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>

namespace sightline {
namespace {

/// The actions that open them.
constexpr std::array panelNames{"analysis", "explorer", "notes", "probes"};

} // namespace

ViewActions::ViewActions(Workspace& shared, QMenu& editMenu, QMenu& viewMenu, QMenu& helpMenu)
    : ActionGroup(shared) {
    editMenu.addSeparator();
    add(editMenu, {"preferences", tr("Pr&eferences…"), {Qt::CTRL | Qt::Key_Comma}}, [this] {
        PreferencesDialog dialog(workspace().settings, workspace().prompts, &workspace().window);
        workspace().prompts.run(dialog);
    });
    addForGame(viewMenu, {"flip", tr("&Flip the Board"), {Qt::CTRL | Qt::Key_F}, "flip", tr("Flip")},
               [this] { workspace().area().setBottom(!workspace().area().bottom()); });
    add(viewMenu, {"boardCursor", tr("&Keyboard on the Board"), {Qt::Key_F6}},
        [this] { toggleBoardCursor(); });
    addChoices(*viewMenu.addMenu(tr("Move &Sheet")), "sheetStyle",
               {tr("Two columns"), tr("One move a row"), tr("In words")},
               [](Preferences& preferences) -> SheetStyle& { return preferences.sheet.style; });
    addChoices(*viewMenu.addMenu(tr("&Notation")), "notation",
               {tr("Standard (Qh4+)"), tr("Figurines"), tr("Long (Qd8-h4+)"), tr("Old style (Qh4ch)")},
               [](Preferences& preferences) -> Notation& { return preferences.sheet.notation; });
    viewMenu.addSeparator();
    add(viewMenu, {"resetLayout", tr("&Reset the Layout")}, [this] { resetLayout(); });
    add(helpMenu, {"shortcuts", tr("&Keyboard Shortcuts"), {Qt::Key_F1}}, [this] {
        ShortcutsDialog dialog(*workspace().window.findChild<QMenuBar*>(), &workspace().window);
        workspace().prompts.run(dialog);
    });
    add(helpMenu, {"about", tr("&About Sightline")}, [this] { about(); });
}

void ViewActions::toggleBoardCursor() {
    if (auto* view = workspace().pages.currentWidget()->findChild<BoardView*>())
        view->toggleCursor();
}

void ViewActions::openPanels(const QStringList& names) {
    for (const char* name : panelNames)
        if (auto* action = workspace().window.findChild<QAction*>(name);
            action->isChecked() != names.contains(name))
            action->trigger();
    workspace().gamePage.setFocus();
}

void ViewActions::restoreLayout() {
    if (!workspace().window.restoreGeometry(workspace().settings->windowGeometry))
        resetLayout();
    openPanels(workspace().settings->openPanels);
}

void ViewActions::saveLayout() {
    workspace().settings.change([this](Preferences& preferences) {
        preferences.windowGeometry = workspace().window.saveGeometry();
        preferences.openPanels.clear();
        for (const char* name : panelNames)
            if (workspace().window.findChild<QAction*>(name)->isChecked())
                preferences.openPanels << name;
    });
}

void ViewActions::resetLayout() {
    QWidget& window = workspace().window;
    workspace().pages.showGame();
    openPanels({});
    window.setWindowState(Qt::WindowNoState);
    window.resize(QSize(1040, 780).boundedTo(window.screen()->availableSize() - QSize(0, 40)));
}

void ViewActions::about() {
    QMessageBox box(QMessageBox::NoIcon, tr("About"),
                    QStringLiteral("Sightline ") + QCoreApplication::applicationVersion(), QMessageBox::Close,
                    &workspace().window);
    box.setIconPixmap(applicationIcon().pixmap(QSize(72, 72), box.devicePixelRatio()));
    box.setInformativeText(QStringList{
        tr("A chess program that shows what a piece can see."),
        tr("It is free software under the GNU General Public License, version 3 or later, and comes with no warranty."),
        tr("The notes to the famous games and the translations are model-written. Opening names are from pgn-extract, by David J. Barnes.")}
                               .join(QStringLiteral("\n\n")));
    workspace().prompts.run(box);
}

} // namespace sightline
