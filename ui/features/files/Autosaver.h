#pragma once

#include "play/AutosaveStore.h"
#include "ui/features/files/Document.h"
#include "ui/shell/Workspace.h"

class QMenu;

namespace sightline {

/// Writes the game to this window's autosave after every change, off the GUI thread, and brings it back.
class Autosaver : public QObject {
    Q_OBJECT

public:
    /// `menu` lists the unsaved games that earlier windows left.
    Autosaver(Workspace& workspace, Document& document, const QString& folder, QMenu& menu);
    ~Autosaver() override { flush(); }

    enum class Start : std::uint8_t { LastGame, ThisGame };
    /// Autosaving begins here.
    void start(Start with);

    /// Writes what is pending, and waits for it. True if the autosave now holds the game as it is.
    bool flush();
    /// The same, even if nothing has changed, so that this is the latest autosave.
    bool writeNow() {
        timer_.start();
        return flush();
    }
    /// The user has chosen not to keep the game.
    void discard();

private:
    Session snapshot();
    void write();
    void reportOutcome();
    bool restore(const AutosaveStore::Entry& entry);
    void listLeftovers(QMenu& menu);

    Workspace& workspace_;
    Document& document_;
    AutosaveStore store_;
    QTimer timer_;
    bool running_ = false;
    std::shared_ptr<const GameRecord> record_; // copied only when the record has changed
    std::future<std::optional<FileError>> writing_;
    Millis savedSpent_{};
    bool failing_ = false;
};

} // namespace sightline
