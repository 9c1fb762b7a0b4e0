#include "play/AutosaveStore.h"

#include <QCoreApplication>
#include <QUuid>

namespace sightline {
namespace {

QString uniqueName() {
    return QUuid::createUuid().toString(QUuid::Id128).left(12);
}

} // namespace

std::unique_ptr<QLockFile> AutosaveStore::lock(const QString& name) const {
    auto file = std::make_unique<QLockFile>(folder_.filePath(name + ".lock"));
    // Any age counts as stale, because a live owner also holds a system lock that prevents the removal.
    file->setStaleLockTime(1);
    return file->tryLock() ? std::move(file) : nullptr;
}

std::vector<AutosaveStore::Entry> AutosaveStore::survey() {
    std::vector<Entry> entries;
    folder_.refresh();
    for (const QFileInfo& info : folder_.entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const QString name = info.fileName();
        const auto held = name == name_ ? nullptr : lock(name);
        if (!held)
            continue;
        Progress unwatched;
        const auto bytes = readFile(info.filePath(), unwatched);
        auto session = bytes ? decodeSession(QByteArray::fromStdString(*bytes)) : SessionError::Damaged;
        if (session && !session->modified && !entries.empty())
            QFile::remove(info.filePath());
        else if (session)
            entries.push_back({name, info.lastModified(), std::move(*session)});
        else if (session.error() == SessionError::Damaged)
            setAside(name);
        else
            notices_ << QCoreApplication::translate(
                            "Autosave", "The autosave %1 is from a newer Sightline, and is left as it is.")
                            .arg(info.filePath());
    }
    return entries;
}

void AutosaveStore::setAside(const QString& name) {
    const QString aside = name + '.' + uniqueName().left(4) + ".damaged";
    notices_ << QCoreApplication::translate("Autosave", "An autosave was damaged. It is kept as %1.")
                    .arg(folder_.filePath(folder_.rename(name, aside) ? aside : name));
}

bool AutosaveStore::adopt(const QString& name) {
    auto held = lock(name);
    if (!held)
        return false;
    lock_ = std::move(held);
    name_ = name;
    return true;
}

Expected<QString, FileError> AutosaveStore::ownPath() {
    if (!folder_.mkpath(".") || (!lock_ && !adopt(uniqueName() + ".json")))
        return FileError{
            FileError::Kind::Unwritable,
            QCoreApplication::translate("Autosave", "The folder %1 cannot be written").arg(folder_.path())};
    return folder_.filePath(name_);
}

void AutosaveStore::removeOwn() {
    if (lock_)
        folder_.remove(name_);
}

} // namespace sightline
