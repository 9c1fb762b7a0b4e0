#pragma once

#include "library/PgnFile.h"
#include "play/Match.h"

#include <QByteArray>

namespace sightline {

/// All that is needed to bring a window's game back as it was.
struct Session {
    /// Where the game came from.
    struct Origin {
        QString path;
        std::size_t index = 0;
        /// Of that game's text as it is in the file, to find it again.
        QByteArray fingerprint;
        /// Several games that were pasted and are in no file.
        std::shared_ptr<const PgnFile> pasted;
        /// For a game in a large file: where its text starts, and how long it is.
        std::optional<qint64> excerptAt;
        qint64 length = 0;
    };

    std::shared_ptr<const GameRecord> record;
    NodeId cursor = NodeId::Root;
    NodeId lineEnd = NodeId::Root;
    Match::State state;
    Color bottom = Color::White;
    bool modified = false;
    QString title;
    Origin origin;
};

QByteArray fingerprintOf(std::string_view gameText);

enum class SessionError : std::uint8_t { Damaged, TooNew };

/// The autosave format: see docs/study.md.
QByteArray encodeSession(const Session& session);
Expected<Session, SessionError> decodeSession(const QByteArray& bytes);

} // namespace sightline
