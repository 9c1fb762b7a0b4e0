#pragma once

#include "teach/backup/BackupNames.h"
#include "teach/backup/Zip.h"

#include <QHash>

#include <set>

namespace sightline {

/// The files of this computer that go into a backup, and their names in it.
class BackupList {
public:
    struct File {
        QString path;
        QString name;
    };

    BackupList(const QString& dataFolder, const std::vector<PlayerId>& players);

    const std::vector<File>& files() const { return files_; }
    /// The paths of those that lie outside the data folder.
    const QStringList& fromElsewhere() const { return fromElsewhere_; }
    const QStringList& leftOut() const { return leftOut_; }

    Expected<ZipMember, FileError> memberOf(const File& file) const;

private:
    enum class Use : std::uint8_t { Saved, LookedAt };

    void addFolder(const QString& folder, std::optional<PlayerId> owner);
    void addLinkedFiles(const QString& folder, PlayerId owner);
    void addLinkedFile(const QString& path, PlayerId owner, Use use);
    bool add(const QString& path, BackupName name);

    std::vector<File> files_;
    QHash<QString, QString> names_;
    std::set<QString> taken_;
    QStringList fromElsewhere_;
    QStringList leftOut_;
};

} // namespace sightline
