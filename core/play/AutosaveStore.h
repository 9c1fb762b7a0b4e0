#pragma once

#include "library/Files.h"
#include "play/Session.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

namespace sightline {

/// A folder of autosaves. Each window holds a lock on a file of its own, so no two write the same one.
class AutosaveStore {
public:
    struct Entry {
        QString name;
        QDateTime savedAt;
        Session session;
    };

    explicit AutosaveStore(const QString& folder) : folder_(folder) {}

    /// The sessions that no window holds, the latest first. Apart from the latest, those with nothing unsaved
    /// are deleted. A damaged file is renamed, and reported by takeNotices().
    std::vector<Entry> survey();
    QStringList takeNotices() { return std::exchange(notices_, {}); }

    /// Makes an entry's file this window's own, leaving its last one behind. False if another window has it.
    bool adopt(const QString& name);
    /// This window's file, which is made on first use.
    Expected<QString, FileError> ownPath();
    void removeOwn();

private:
    std::unique_ptr<QLockFile> lock(const QString& name) const;
    void setAside(const QString& name);

    QDir folder_;
    QString name_;
    std::unique_ptr<QLockFile> lock_;
    QStringList notices_;
};

} // namespace sightline
