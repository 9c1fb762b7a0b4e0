#include "teach/backup/Zip.h"

#include "chess/notation/Phrase.h"
#include "data/platform/Names.h"
#include "data/text/QtText.h"

#include <QDateTime>
#include <QFile>

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <utility>

namespace sightline {
namespace {

using ZipHandle = std::unique_ptr<archive, int (*)(archive*)>;
constexpr qint64 zipBlockBytes = 1 << 16;

FileError zipTooLarge() {
    return {FileError::Kind::TooLarge,
            qt(phrase("A backup holds at most %1 GB, and no file of over %2 MB",
                      std::to_string(largestZipContents >> 30), std::to_string(largestZipMember >> 20)))};
}

bool packMember(archive* zip, const ZipMember& member) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname_utf8(entry.get(), member.name.toUtf8().constData());
    archive_entry_set_filetype(entry.get(), AE_IFREG);
    archive_entry_set_perm(entry.get(), 0600);
    archive_entry_set_size(entry.get(), member.bytes.size());
    archive_entry_set_mtime(entry.get(), QDateTime::currentSecsSinceEpoch(), 0);
    return archive_write_header(zip, entry.get()) == ARCHIVE_OK &&
           archive_write_data(zip, member.bytes.constData(), static_cast<std::size_t>(member.bytes.size())) ==
               member.bytes.size() &&
           archive_write_finish_entry(zip) == ARCHIVE_OK;
}

/// Qt reads the file, since it knows each system's names.
struct ZipSource {
    static la_ssize_t read(archive* /*zip*/, void* self, const void** bytes) {
        auto& source = *static_cast<ZipSource*>(self);
        *bytes = source.block.constData();
        return source.file.read(source.block.data(), source.block.size());
    }
    static la_int64_t seek(archive* /*zip*/, void* self, la_int64_t offset, int whence) {
        QFile& file = static_cast<ZipSource*>(self)->file;
        const qint64 base = whence == SEEK_END ? file.size() : (whence == SEEK_CUR ? file.pos() : 0);
        return base + offset >= 0 && file.seek(base + offset) ? file.pos() : ARCHIVE_FATAL;
    }

    QFile file;
    QByteArray block{zipBlockBytes, Qt::Uninitialized};
};

Expected<QByteArray, FileError> unpackMember(archive* zip, qint64 mostBytes) {
    QByteArray bytes;
    QByteArray block(zipBlockBytes, Qt::Uninitialized);
    while (const la_ssize_t count = archive_read_data(zip, block.data(), zipBlockBytes)) {
        if (count < 0)
            return zipDamaged();
        if (bytes.size() + count > mostBytes)
            return zipTooLarge();
        bytes.append(block.constData(), count);
    }
    return bytes;
}

} // namespace

FileError zipDamaged() {
    return {FileError::Kind::Damaged, qt(phrase("It is damaged, or is no backup of Sightline's"))};
}

std::optional<FileError> writeZip(const QString& path, std::size_t count,
                                  const std::function<Expected<ZipMember, FileError>(std::size_t)>& memberAt,
                                  Progress& progress) {
    const Utf8Locale names;
    std::string packed;
    const ZipHandle zip(archive_write_new(), archive_write_free);
    const auto collect = [](archive* /*zip*/, void* into, const void* bytes, std::size_t size) {
        static_cast<std::string*>(into)->append(static_cast<const char*>(bytes), size);
        return static_cast<la_ssize_t>(size);
    };
    archive_write_set_format_zip(zip.get());
    archive_write_set_options(zip.get(), "hdrcharset=UTF-8");
    archive_write_set_bytes_in_last_block(zip.get(), 1);
    archive_write_open(zip.get(), &packed, nullptr, collect, nullptr);
    const auto failure = [&zip] {
        return FileError{FileError::Kind::Unwritable, archive_error_string(zip.get())};
    };

    std::size_t index = 0;
    qint64 total = 0;
    return writeFileInPieces(path, progress, [&]() -> Expected<std::string, FileError> {
        for (; packed.empty() && index < count; ++index) {
            progress.report(index, count);
            const auto member = memberAt(index);
            if (!member)
                return member.error();
            total += member->bytes.size();
            if (member->bytes.size() > largestZipMember || total > largestZipContents ||
                count > mostZipMembers)
                return zipTooLarge();
            if (!packMember(zip.get(), *member))
                return failure();
        }
        if (index == count && archive_write_close(zip.get()) != ARCHIVE_OK)
            return failure();
        return std::exchange(packed, {});
    });
}

std::optional<FileError> readZip(const QString& path,
                                 const std::function<std::optional<FileError>(const ZipMember&)>& take,
                                 Progress& progress) {
    const Utf8Locale names;
    ZipSource source{QFile(path)};
    if (!source.file.open(QIODevice::ReadOnly))
        return FileError{FileError::Kind::Unreadable, source.file.errorString()};
    const ZipHandle zip(archive_read_new(), archive_read_free);
    // This reader needs the list at the end, and so notices a file that was cut short.
    archive_read_support_format_zip_seekable(zip.get());
    archive_read_set_seek_callback(zip.get(), ZipSource::seek);
    if (archive_read_open(zip.get(), &source, nullptr, ZipSource::read, nullptr) != ARCHIVE_OK)
        return zipDamaged();

    qint64 room = largestZipContents;
    for (int members = 0; members <= mostZipMembers; ++members) {
        if (progress.cancelled())
            return FileError{FileError::Kind::Cancelled, {}};
        archive_entry* entry = nullptr;
        const int status = archive_read_next_header(zip.get(), &entry);
        if (status == ARCHIVE_EOF)
            return std::nullopt;
        if (status == ARCHIVE_OK && archive_entry_filetype(entry) == AE_IFDIR)
            continue;
        if (status != ARCHIVE_OK || archive_entry_filetype(entry) != AE_IFREG)
            return zipDamaged();
        if (archive_entry_size(entry) > largestZipMember)
            return zipTooLarge();
        const auto bytes = unpackMember(zip.get(), std::min(room, largestZipMember));
        if (!bytes)
            return bytes.error();
        room -= bytes->size();
        progress.report(static_cast<std::size_t>(source.file.pos()),
                        static_cast<std::size_t>(source.file.size()));
        if (auto refusal = take({QString::fromUtf8(archive_entry_pathname_utf8(entry)), *bytes}))
            return refusal;
    }
    return zipTooLarge();
}

} // namespace sightline
