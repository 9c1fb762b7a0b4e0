#pragma once

#include "data/storage/Files.h"
#include "play/document/Content.h"

#include <memory>

namespace sightline {

inline constexpr int autosaveVersion = 2;

/// All that brings a document back as it was. Copies are cheap, and any thread may use one.
struct Snapshot {
    /// How release 1.0.0 knew a game in its file: by the SHA-256 of its text, and in a large file its length.
    struct Fingerprint {
        QByteArray hash;
        qint64 length = 0;
    };

    Content::Kind kind = Content::Kind::Game;
    std::shared_ptr<const GameRecord> record;
    NodeId cursor = NodeId::Root;
    NodeId lineEnd = NodeId::Root;
    Match::State state;
    QJsonObject view;

    Origin origin;
    /// Stands in for the origin's text until the game is next saved.
    std::optional<Fingerprint> fingerprint;

    /// A person has played it here, so it belongs in My games.
    bool played = false;
    /// Since it was opened or saved: any change, and one other than trying moves.
    bool edited = false;
    bool annotated = false;
    /// How often its record has changed, in all its life. Of two copies of an autosave, this tells the older.
    qint64 edits = 0;
    /// My games, or the pasted file, lacks its latest changes.
    bool copyDue = false;
    /// Its entry in each player's My games. One without a text is yet to be added, after its offset.
    std::vector<GamePlace> entries;
    /// Its tab has been closed.
    bool closed = false;

    static Snapshot of(Content content);
};

// These go by `record`, which may be newer than the snapshot's own.
QString titleOf(const Snapshot& snapshot, const GameRecord& record);
bool isModified(const Snapshot& snapshot, const GameRecord& record);
bool isInProgress(const Snapshot& snapshot, const GameRecord& record);
bool isBlank(const Snapshot& snapshot, const GameRecord& record);
/// Whether it holds anything that the user made, and that no file of theirs has.
bool holdsWork(const Snapshot& snapshot, const GameRecord& record);
/// Whether it was played here to its end.
bool isFinished(const Snapshot& snapshot, const GameRecord& record);

/// The autosave's format, without its version: see docs/developers/storage.md.
QJsonObject jsonOf(const Snapshot& snapshot);
/// Reads every version so far. None if it is damaged.
std::optional<Snapshot> snapshotIn(const QJsonObject& json);
QByteArray hashOfGameText(std::string_view text);

} // namespace sightline
