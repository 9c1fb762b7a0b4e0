#pragma once

#include "tests/support/Chess.h"

#include <QDirIterator>

namespace sightline::test {

/// An account as release 1.1.0 left it, "family" or "club", moved into a folder of its own.
class ReleasedAccount {
public:
    explicit ReleasedAccount(const QString& name)
        : source_(qEnvironmentVariable("SIGHTLINE_TESTS") + "/document/data/1.1.0/" + name) {
        for (QDirIterator walk(source_.path(), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
            const QString relative = source_.relativeFilePath(walk.next());
            QDir().mkpath(QFileInfo(path(relative)).path());
            writeBytes(path(relative), original(relative));
        }
    }

    QString path(const QString& relative) const { return folder_.filePath(relative); }
    QString data() const { return path("data/sightline"); }
    QByteArray original(const QString& relative) const {
        return readBytes(source_.filePath(relative))
            .replace("/home/user/.local/share", path("data").toUtf8())
            .replace("/home/user", path("home").toUtf8());
    }

private:
    QDir source_;
    QTemporaryDir folder_;
};

} // namespace sightline::test
