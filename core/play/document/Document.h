#pragma once

#include "play/document/Content.h"
#include "play/document/Saving.h"

#include <QTimer>

#include <memory>

namespace sightline {

class Autosave;

/// What one tab holds: a game with its Match, or the list of a file's games. It autosaves itself. Only a
/// DocumentManager makes one, or puts another game into it.
class Document : public QObject {
    Q_OBJECT

public:
    ~Document() override;

    /// A list has one too, which stays empty.
    Match& match() { return match_; }
    const Match& match() const { return match_; }
    bool isList() const;
    const Origin& origin() const;
    /// The name of its file, or else its title or its players. It is the user's text, not markup.
    QString title() const;

    /// Whether it has changes that only its autosave holds. A game that is played here has none until it has
    /// a file, because My games keeps it.
    bool isModified() const;
    /// Whether it is a game that has been begun here, and is not over.
    bool isInProgress() const;
    /// Whether it is a new game in which nothing has happened.
    bool isBlank() const;

    /// Whatever the window wants back with this tab. It is small, and is autosaved.
    const QJsonObject& view() const;
    void setView(const QString& key, const QJsonValue& value);

    /// Saves the game as it is at this call, off this thread; so ask any question first. `done` is called
    /// even if its tab has been closed meanwhile.
    void save(SaveOrder order, std::function<void(const SaveOutcome&)> done);
    /// Its file has been written. Off this thread, finds the game's number there again; if the game has left
    /// the file, the document counts as modified.
    void findInFile();

signals:
    /// title(), isModified() or origin() may have changed.
    void statusChanged();
    /// Another game or list has taken this one's place, with its own view(). Game::loaded came before.
    void replaced();

private:
    friend class DocumentManager;

    /// `startedAnew` is called if a game is loaded into the match from outside.
    explicit Document(std::function<void(Document&)> startedAnew);
    /// Follows the match into this autosave from now on.
    void attach(std::shared_ptr<Autosave> autosave);
    /// Puts the autosave's game into the match.
    void load();
    /// Hands the autosave the game as it is now.
    void handOver();
    void schedule();
    void noteRecordChange();

    Match match_;
    std::shared_ptr<Autosave> autosave_;
    QTimer timer_;
    Millis savedSpent_{};
    bool changingLines_ = false;
    /// The record's signals that belong to the loading of a game are no edits.
    Game::Revision loadedRevision_{};
    bool loading_ = false;
};

} // namespace sightline
