#pragma once

#include "ui/board/MessageLine.h"
#include "ui/kit/Prompts.h"
#include "ui/kit/Settings.h"
#include "ui/shell/Pages.h"

namespace sightline {

class DocumentManager;
class EngineCatalog;
class PieceSet;
struct FileError;
class Players;
class Tabs;
class TaskBar;

/// The parts of one window that its features work on. It owns none of them. The features, their pages and
/// this are made anew when the player, the language or the text size changes.
struct Workspace {
    QWidget& window;
    Settings& settings;
    Prompts& prompts;
    PieceSet& art;
    EngineCatalog& engines;
    Players& players;
    DocumentManager& documents;
    Actions& actions;
    Pages& pages;
    Tabs& tabs;
    TaskBar& tasks;
    /// For pages that have no line of their own.
    MessageLine& notices;
    /// The one address of this computer that network play may use; empty for all.
    QString localAddress;

    /// These speak on the page in front.
    void say(const Message& message) const;
    void report(const QString& problem) const { say({problem, Message::Tone::Problem}); }
    /// These say nothing of work that the user has cancelled.
    void reportUnopened(const QString& path, const FileError& error) const;
    void reportUnsaved(const QString& path, const FileError& error) const;

    /// A question about files. One about the game is asked on the board's message line.
    std::optional<int> ask(const QString& question, const QStringList& answers) const {
        return prompts.ask(&window, question, answers);
    }
    /// These start in the folder last used, and remember the one chosen. Empty for Cancel.
    QString fileToOpen(const QString& filter) const;
    QStringList filesToOpen(const QString& filter) const;
    QString gamesToOpen() const;
    QString fileToSave(const QString& name, const QString& suffix, const QString& filter,
                       Prompts::Overwrite overwrite = Prompts::Overwrite::Confirm) const;
    /// A PGN file. If it exists, the caller adds to it or asks.
    QString gamesToSave(const QString& name) const;
};

} // namespace sightline
