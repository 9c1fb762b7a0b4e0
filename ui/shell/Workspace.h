#pragma once

#include "ui/kit/Prompts.h"
#include "ui/kit/TaskBar.h"
#include "ui/shell/GamePage.h"
#include "ui/shell/Pages.h"

namespace sightline {

class EngineCatalog;

/// The parts of one window that actions work on. It owns none of them.
struct Workspace {
    QWidget& window;
    Settings& settings;
    Prompts& prompts;
    PieceSet& art;
    EngineCatalog& engines;
    Pages& pages;
    GamePage& gamePage;
    TaskBar& tasks;

    Match& match() const { return gamePage.match(); }
    Game& game() const { return match().game(); }
    BoardArea& area() const { return gamePage.area(); }
    MessageLine& messages() const { return area().messages(); }

    /// Says what went wrong where the user will see it.
    void report(const QString& problem) const;

    std::optional<int> ask(const QString& question, const QStringList& answers) const {
        return prompts.ask(&window, question, answers);
    }
    /// These start in the folder last used, and remember the one chosen. Empty for Cancel.
    QString fileToOpen(const QString& filter) const;
    QString fileToSave(const QString& name, const QString& suffix, const QString& filter,
                       Prompts::Overwrite overwrite = Prompts::Overwrite::Confirm) const;
};

} // namespace sightline
