#include "data/storage/IniStore.h"

#include "data/storage/FileLock.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>

namespace sightline {

/// QSettings works on a draft, because on a full disk it can leave a file short and report nothing.
std::optional<FileError> updateIniFile(const QString& path, const std::function<void(QSettings&)>& change) {
    makeFolderFor(path);
    Progress unwatched;
    const auto lock = lockFile(path, unwatched);
    if (!lock)
        return lock.error();
    const QTemporaryDir scratch;
    if (!scratch.isValid())
        return FileError{FileError::Kind::Unwritable, scratch.errorString()};
    const QString draftPath = scratch.filePath("draft.ini");
    if (auto error = QFileInfo::exists(path) ? copyFile(path, draftPath, unwatched) : std::nullopt)
        return error;
    QSettings draft(draftPath, QSettings::IniFormat);
    change(draft);
    const QStringList keys = draft.allKeys();
    draft.sync();

    // Under another name, because QSettings answers for a file that it has written from memory.
    const QString proofPath = scratch.filePath("proof.ini");
    if (auto error = copyFile(draftPath, proofPath, unwatched))
        return error;
    const auto bytes = readFile(proofPath, unwatched);
    if (draft.status() == QSettings::AccessError || !bytes || !bytes->ends_with('\n') ||
        QSettings(proofPath, QSettings::IniFormat).allKeys() != keys)
        return FileError{FileError::Kind::Unwritable,
                         QCoreApplication::translate("Files", "The temporary folder has no room for it")};
    return writeFile(path, *bytes);
}

} // namespace sightline
