#include "ui/features/preferences/HelpActions.h"

#include "ui/art/Icons.h"
#include "ui/features/preferences/ManualPage.h"
#include "ui/features/preferences/ShortcutsDialog.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMessageBox>

namespace sightline {

HelpActions::HelpActions(Workspace& shared) : Feature(shared) {
    bind("manual", {[this] { showManual(); }});
    bind("shortcuts", {[this] { showShortcuts(); }});
    bind("about", {[this] { showAbout(); }});
}

void HelpActions::showManual() {
    if (manual_ == nullptr)
        manual_ = new ManualPage(&workspace().pages);
    workspace().pages.showPage(manual_, "manual");
}

void HelpActions::showShortcuts() {
    auto& window = static_cast<QMainWindow&>(workspace().window);
    ShortcutsDialog dialog(*window.menuBar(), &window);
    workspace().prompts.run(dialog);
}

void HelpActions::showAbout() {
    QMessageBox box(QMessageBox::NoIcon, tr("About"),
                    QStringLiteral("Sightline ") + QCoreApplication::applicationVersion(), QMessageBox::Close,
                    &workspace().window);
    box.setIconPixmap(applicationIcon().pixmap(QSize(72, 72), box.devicePixelRatio()));
    const QStringList paragraphs{
        tr("A chess program that shows what a piece can see."),
        tr("It is free software under the GNU General Public License, version 3 or later, and comes with no warranty."),
        tr("The notes to the famous games, the exercises and the translations are model-written. The opponents and the puzzles were worked out from games in lichess's open database.")};
    box.setInformativeText(paragraphs.join(QStringLiteral("\n\n")));
    workspace().prompts.run(box);
}

} // namespace sightline
