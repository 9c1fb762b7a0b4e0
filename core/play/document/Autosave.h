#pragma once

#include "play/document/Copies.h"
#include "play/document/Keeping.h"
#include "play/document/Saving.h"

#include <QDateTime>
#include <QTimer>

#include <deque>

namespace sightline {

/// Gets one document onto the disk: its autosave first, then its copies (see Copies.h) and its saves. It
/// knows no Match, and outlives its tab until all is written.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// `path` is where the snapshot lies already, if anywhere.
    Autosave(Keeping& keeping, Snapshot snapshot, QString path = {});

    const QString& id() const { return id_; }
    const Snapshot& snapshot() const { return snapshot_; }

    /// Whether it was opened from My games, where its changes go without a Save.
    bool isFromMyGames() const;

    /// The record has changed, and update() will bring it.
    void noteEdit(bool annotation);
    void update(const Match& match);
    void setView(const QString& key, const QJsonValue& value);
    void save(SaveOrder order, std::function<void(const SaveOutcome&)> done);

    /// See Document::findInFile.
    void findInFile();

    void close();
    /// These two are for one that is closed, but not put away.
    void reopen();
    void discard();

    /// Starts whatever was waiting for a pause, or has failed.
    void hurry();
    /// Writes it again if another program has taken its file away, or has put an older copy there.
    void lookAtFile();
    /// Whether the disk holds all its work.
    bool isSafe() const;
    /// Whether it has left this window's folder, and is now any window's to reopen.
    bool isPutAway() const { return putAway_; }
    /// Whether it is closed, is still this window's, and has anything to show.
    bool canReopen() const;
    bool holdsWork() const;
    /// Whether a reading of its file that began then may have missed a write.
    bool hasWrittenSince(std::chrono::steady_clock::time_point time) const;

signals:
    void statusChanged();

private:
    /// When the copies are next brought up to date.
    enum class Urgency : std::uint8_t { Later, IfCheap, Now };
    struct WaitingSave {
        SaveOrder order;
        std::function<void(const SaveOutcome&)> done;
        std::shared_ptr<const GameRecord> record;
        std::uint64_t revision;
    };

    bool hasCopies() const;
    bool isUsingFile() const { return busy_ || finding_; }
    void planEntries();
    void advance();
    void startWrite();
    void startCopy();
    void finishCopy(const CopyOutcome& outcome, std::uint64_t revision);
    void startSave();
    void finishSave(const SaveOutcome& outcome, std::uint64_t revision);
    void startFinding();
    void putAway();
    void noteTrouble();

    Keeping& keeping_;
    QString id_;
    QString path_;
    Snapshot snapshot_;

    /// Counts edits: all so far, those in the snapshot's record, those that the last write was given, and
    /// those that the file holds.
    std::uint64_t revision_ = 0;
    std::uint64_t snapshotRevision_ = 0;
    std::uint64_t writtenRevision_ = 0;
    std::optional<std::uint64_t> storedRevision_ = 0;

    bool writeDue_ = false;
    bool writing_ = false;
    bool findingDue_ = false;
    bool finding_ = false;
    std::optional<FileError> writeError_;
    std::optional<QString> copyProblem_;
    /// The size and time of its file, when that was last seen to be right.
    std::pair<qint64, QDateTime> stamp_;
    /// A copy or a save is under way. They take turns, because each changes where the game is.
    bool busy_ = false;
    bool putAway_ = false;
    bool discarded_ = false;
    Urgency urgency_ = Urgency::Now;
    std::deque<WaitingSave> saves_;
    std::chrono::steady_clock::time_point fileWrittenAt_;
    QTimer pause_;
};

} // namespace sightline
