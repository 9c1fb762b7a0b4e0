// Giving a file a whole new text.

#include "data/platform/FileIdentity.h"
#include "data/platform/Handles.h"
#include "data/storage/Writing.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryFile>

#include <algorithm>

namespace sightline {
namespace {

constexpr qint64 overwriteBlockBytes = 1 << 20;

FileError writtenByAnother(FileError::Kind kind) {
    return {kind, QCoreApplication::translate("Files", "Another program is writing to it")};
}

std::optional<FileError> fillDraft(QFileDevice& draft, const Progress& progress, const NextPiece& next) {
    while (!progress.cancelled()) {
        const auto piece = next();
        if (!piece)
            return piece.error();
        if (piece->empty())
            return std::nullopt;
        if (!writeWhole(draft, *piece))
            return writeErrorOf(draft);
    }
    return FileError{FileError::Kind::Cancelled, {}};
}

std::string bytesAfter(QFile& file, qint64 offset) {
    return file.seek(offset) ? file.readAll().toStdString() : std::string();
}

std::optional<FileError> renameOver(const QString& path, QSaveFile& draft, const LastLook& lastLook) {
    if (auto refusal = passGate(path))
        return refusal;
    if (!lastLook)
        return draft.commit() ? std::nullopt : std::optional(writeErrorOf(draft));
    syncToDisk(draft); // the slow part of commit(), which must not come between the look and the renaming
    QFile old(path);
    if (!old.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return FileError{FileError::Kind::ChangedOnDisk, old.errorString()};
    const auto replaced = lastLook();
    if (!replaced)
        return replaced.error();
    if (writersOf(path) != Writers::None)
        return writtenByAnother(FileError::Kind::ChangedOnDisk);
    if (!draft.commit())
        return writeErrorOf(draft);
    const std::string late = bytesAfter(old, *replaced);
    if (late.empty())
        return std::nullopt;
    const auto appended = appendToFile(path, late);
    return appended ? std::nullopt : std::optional(appended.error());
}

/// Appends empty lines, so that a full disk shows before any text is touched, and so that what others append
/// from now on lies beyond all that we write. Returns where they begin.
Expected<qint64, FileError> makeRoom(const QString& path, qint64 count) {
    QFile file(path);
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered))
        return writeErrorOf(file);
    const qint64 start = file.size();
    for (qint64 done = 0; done < count; done += overwriteBlockBytes) {
        const std::string lines(static_cast<std::size_t>(std::min(count - done, overwriteBlockBytes)), '\n');
        if (!writeWhole(file, lines)) {
            const FileError error = writeErrorOf(file);
            file.resize(start);
            return error;
        }
        if (readExcerpt(path, start + done, std::ssize(lines)) != lines)
            return writtenByAnother(FileError::Kind::ChangedOnDisk);
    }
    return start;
}

/// Writes only the blocks that differ.
bool copyOver(QFile& file, QFile& draft) {
    for (qint64 at = 0; at < draft.size(); at += overwriteBlockBytes) {
        const QByteArray block = draft.read(overwriteBlockBytes);
        if (block.isEmpty() || !file.seek(at))
            return false;
        if (file.read(block.size()) != block && !(file.seek(at) && writeWhole(file, block.toStdString())))
            return false;
    }
    return true;
}

/// Puts the draft's text in place of the file's first `replaced` bytes.
std::optional<FileError> writeOver(const QString& path, qint64 replaced, QTemporaryFile& draft) {
    QFile source(draft.fileName());
    if (!source.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return writeErrorOf(source);
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered | QIODevice::ExistingOnly))
        return writeErrorOf(file);
    const qint64 length = source.size();
    const auto room = makeRoom(path, length - replaced);
    if (!room)
        return room.error();
    std::string late = readExcerpt(path, replaced, *room - replaced);
    bool written = copyOver(file, source);
    const bool shrinks = length < replaced;
    if (shrinks)
        late = bytesAfter(file, replaced); // as late as can be, since the end is about to be cut off
    written = written && file.seek(length) && writeWhole(file, late);
    written = written && (!shrinks || file.resize(length + std::ssize(late)));
    if (written && syncToDisk(file))
        return std::nullopt;
    draft.setAutoRemove(false);
    return FileError{FileError::Kind::Unwritable,
                     QCoreApplication::translate("Files", "%1. Its whole text is in %2")
                         .arg(file.errorString(), draft.fileName())};
}

std::optional<FileError> rewriteInPlace(const QString& path, const Progress& progress, const NextPiece& next,
                                        const LastLook& lastLook) {
    QTemporaryFile draft(safetyCopyOf(path));
    if (!static_cast<QIODevice&>(draft).open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return writeErrorOf(draft);
    if (auto error = fillDraft(draft, progress, next))
        return error;
    if (!syncToDisk(draft))
        return writeErrorOf(draft);
    draft.rename(safetyCopyOf(path)); // one that an earlier power cut has left is not written over
    if (auto refusal = passGate(path))
        return refusal;
    const auto replaced = lastLook ? lastLook() : QFileInfo(path).size();
    return replaced ? writeOver(path, *replaced, draft) : replaced.error();
}

} // namespace

QString safetyCopyOf(const QString& path) {
    return path + ".saving";
}

std::optional<FileError> writeFileInPieces(const QString& path, const Progress& progress,
                                           const NextPiece& next, const LastLook& lastLook) {
    const Writers writers = writersOf(path);
    if (lastLook && writers == Writers::AtOwnPlace)
        return writtenByAnother(FileError::Kind::Busy);
    QSaveFile draft(path);
    // With a buffer, a write that is cut short is put down to an "Unknown error", or is missed by commit().
    if (!draft.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return writeErrorOf(draft);
    const bool replaceable = !QFileInfo(path).isFile() ||
                             (writers == Writers::None && canBeRenamedOver(path) && copyAccess(path, draft));
    if (!replaceable)
        return rewriteInPlace(path, progress, next, lastLook);
    if (auto error = fillDraft(draft, progress, next))
        return error;
    return renameOver(path, draft, lastLook);
}

} // namespace sightline
