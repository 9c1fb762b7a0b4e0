#pragma once

#include "play/Session.h"

namespace sightline {

struct Workspace;

/// Where the game on the board came from, and whether it has changes that are saved nowhere. Every
/// replacement of the game goes through here, so nothing unsaved is discarded without asking.
class Document : public QObject {
    Q_OBJECT

public:
    struct Source {
        /// Empty for a game that is in no file.
        QString path;
        /// The file as it was when last read or written, or the pasted text.
        std::shared_ptr<const PgnFile> file;
        std::optional<std::size_t> index;
        /// Set if `file` is only one game of a large file, and says where that starts.
        std::optional<qint64> excerptAt;
    };

    explicit Document(Workspace& workspace);

    const Source& source() const { return source_; }
    bool isModified() const;
    QString title() const;

    void replaceGame(GameRecord record, Match::Mode mode, Color bottom, const Match::Machines& machines = {});
    /// For a shared game, which the user agreed to when hosting or joining.
    void replaceWithoutAsking(GameRecord record, Color bottom) {
        show({}, std::move(record), Match::Mode::Play, bottom);
    }
    void open(const QString& path);
    /// PGN, a FEN, or bare moves from the start or from the position on the board.
    void paste(const QString& text);
    /// These two call `then` once the game is shown.
    void openGame(const Source& source, const std::function<void()>& then);
    /// A game that cannot be saved back to where it came from.
    void openCopy(const GameRecord& record, const std::function<void()>& then);

    Session::Origin origin() const;
    /// Shows an autosaved game in place of this one, without asking.
    void restore(const Session& session);

    /// Calls `proceed` unless there are changes and the user wants to stay.
    void whenSafeToLeave(const std::function<void()>& proceed);

    /// A game that is in no file need not be asked about while this holds.
    void setKeptElsewhere(std::function<bool()> kept) { keptElsewhere_ = std::move(kept); }
    void markSaved(Source source, Game::Revision revision);

signals:
    /// A file to open is too large to hold in memory, or is compressed.
    void largeFileRequested(const QString& path);
    void sourceChanged();
    void modifiedChanged();
    /// The user chose to save before leaving; `then` must be called once that has worked.
    void saveRequested(const std::function<void()>& then);

private:
    void adopt(const QString& path, const std::shared_ptr<const PgnFile>& file);
    bool playOn(const QString& moves);
    void show(Source source, GameRecord record, Match::Mode mode, Color bottom,
              const Match::Machines& machines = {});
    void showGame(Source source);
    void askAbout(bool unsaved, const std::function<void()>& proceed);

    Workspace& workspace_;
    Source source_;
    std::function<bool()> keptElsewhere_;
    /// Finds a restored game in its file again; it stands in for the source until that has been read.
    std::optional<Session::Origin> awaited_;
    Game::Revision savedRevision_; // a loaded game never has the default one
};

} // namespace sightline
