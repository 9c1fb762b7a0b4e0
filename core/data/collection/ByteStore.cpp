#include "data/collection/ByteStore.h"

#include "data/platform/Handles.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryFile>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace sightline {

Expected<std::shared_ptr<ByteStore>, FileError> ByteStore::open(const QString& path) {
    if (QFileInfo(path).isDir())
        return FileError{FileError::Kind::Unreadable,
                         QCoreApplication::translate("Files", "It is a folder, not a file")};
    auto store = std::make_shared<ByteStore>();
    store->file_ = std::make_unique<QFile>(path);
    if (!openLoosely(*store->file_))
        return FileError{FileError::Kind::Unreadable, store->file_->errorString()};
    store->size_ = static_cast<Offset>(store->file_->size());
    return store;
}

std::shared_ptr<ByteStore> ByteStore::create(const QString& folder) {
    auto store = std::make_shared<ByteStore>();
    auto file = std::make_unique<QTemporaryFile>(folder + "/XXXXXXXX.part");
    if (!folder.isEmpty() && QDir().mkpath(folder) && file->open())
        store->file_ = std::move(file);
    else
        store->diskError_ = {
            FileError::Kind::Unwritable,
            QCoreApplication::translate("Files", "The cache folder %1 cannot be written").arg(folder)};
    return store;
}

void ByteStore::read(Offset offset, std::size_t count, std::string& into) const {
    const std::lock_guard lock(mutex_);
    offset = std::min(offset, size());
    into.resize(std::min<Offset>(count, size() - offset));
    if (!file_) {
        memory_.copy(into.data(), into.size(), offset);
        return;
    }
    const qint64 got = file_->seek(static_cast<qint64>(offset))
                           ? file_->read(into.data(), static_cast<qint64>(into.size()))
                           : 0;
    into.resize(static_cast<std::size_t>(std::max<qint64>(got, 0)));
}

std::string ByteStore::read(Offset offset, std::size_t count) const {
    std::string bytes;
    read(offset, count, bytes);
    return bytes;
}

std::optional<FileError> ByteStore::append(std::string_view bytes) {
    const std::lock_guard lock(mutex_);
    const auto count = static_cast<qint64>(bytes.size());
    if (file_ && (!file_->seek(static_cast<qint64>(size())) || file_->write(bytes.data(), count) != count ||
                  !file_->flush())) {
        diskError_ = {FileError::Kind::Unwritable,
                      QCoreApplication::translate("Files", "The cache cannot be written: %1")
                          .arg(file_->errorString())};
        if (!moveIntoMemory())
            return diskError_;
    }
    if (diskError_ && size() + bytes.size() > largestFile)
        return diskError_;
    if (!file_)
        memory_ += bytes;
    size_ += bytes.size();
    return std::nullopt;
}

/// This also gives the room on the disk back, for files that matter more.
bool ByteStore::moveIntoMemory() {
    // The open file cannot be read: it would first try again to write what failed.
    QFile written(file_->fileName());
    if (size() > largestFile || !written.open(QIODevice::ReadOnly))
        return false;
    memory_.resize(size());
    if (written.read(memory_.data(), std::ssize(memory_)) != std::ssize(memory_))
        return false;
    file_.reset();
    return true;
}

std::optional<FileError> ByteStore::keepAs(const QString& path) {
    const std::lock_guard lock(mutex_);
    auto* temporary = qobject_cast<QTemporaryFile*>(file_.get());
    if (temporary == nullptr)
        return diskError_;
    // A deleted file may keep its name for as long as it is being read, so the old one steps aside first.
    const QString aside = temporary->fileName() + ".part";
    if (QFile::rename(path, aside))
        QFile::remove(aside);
    const bool kept = temporary->rename(path);
    const FileError error{FileError::Kind::Unwritable, temporary->errorString()};
    temporary->setAutoRemove(!kept);
    auto reopened = std::make_unique<QFile>(path);
    if (kept && openLoosely(*reopened))
        file_ = std::move(reopened);
    else if (!temporary->isOpen() && !temporary->open())
        return error;
    return kept ? std::nullopt : std::optional(error);
}

std::uint64_t checksumOfBytes(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

} // namespace sightline
