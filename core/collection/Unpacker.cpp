#include "collection/Unpacker.h"

#include "notation/Text.h"

#include <QCoreApplication>
#include <QFile>

#include <archive.h>
#include <archive_entry.h>

namespace sightline {
namespace {

constexpr std::size_t unpackedBlock = 1 << 18;

bool isPgnMember(archive_entry* entry) {
    const char* path = archive_entry_pathname(entry);
    const std::string name =
        lowered(path == nullptr ? ".pgn" : path); // null for a name that is not in the locale
    return name.ends_with(".pgn") && !name.starts_with("__macosx/");
}

/// A letter may straddle two blocks, but a space is never part of one. A block with none is cut at its end.
std::size_t wholeLetters(std::string_view bytes, const Encoding& encoding) {
    const std::string space = *encoding.encode(" ");
    const std::size_t end = bytes.size() - bytes.size() % space.size();
    for (std::size_t at = end; at >= space.size(); at -= space.size())
        if (bytes.substr(at - space.size()).starts_with(space))
            return at;
    return end;
}

} // namespace

bool needsUnpacking(std::string_view start, const Encoding& chosen) {
    return isCompressed(start) || Encoding::ofFile(start, chosen).isWide();
}

Unpacker::Unpacker(const QString& path, Encoding chosen)
    : archive_(archive_read_new(), archive_read_free), chosen_(std::move(chosen)) {
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_xz, archive_read_support_filter_zstd,
          archive_read_support_filter_bzip2, archive_read_support_format_zip, archive_read_support_format_raw,
          archive_read_support_format_empty})
        support(archive_.get());
    opened_ = archive_read_open_filename(archive_.get(), QFile::encodeName(path).constData(), 1 << 16) ==
              ARCHIVE_OK;
}

qint64 Unpacker::bytesConsumed() const {
    return opened_ ? archive_filter_bytes(archive_.get(), -1) : 0;
}

FileError Unpacker::failure() const {
    const QString cause = QString::fromLocal8Bit(archive_error_string(archive_.get())).trimmed();
    return {
        FileError::Kind::Unreadable,
        QCoreApplication::translate("Files", "The compressed file is damaged or cut short (%1)").arg(cause)};
}

Expected<bool, FileError> Unpacker::openMember() {
    for (archive_entry* entry = nullptr;;) {
        const int status = opened_ ? archive_read_next_header(archive_.get(), &entry) : ARCHIVE_FATAL;
        const bool zip = archive_format(archive_.get()) == ARCHIVE_FORMAT_ZIP;
        if (status == ARCHIVE_EOF && zip && members_ == 0)
            return FileError{FileError::Kind::Unreadable,
                             QCoreApplication::translate("Files", "The zip file holds no .pgn file")};
        if (status == ARCHIVE_EOF)
            return false;
        if (status < ARCHIVE_WARN)
            return failure();
        if (!zip || isPgnMember(entry))
            return true;
    }
}

Expected<std::string, FileError> Unpacker::next() {
    for (;;) {
        if (!inMember_) {
            const auto found = openMember();
            if (!found)
                return found.error();
            if (!*found)
                return std::string();
            inMember_ = true;
            encoding_.reset();
            if (++members_ > 1)
                return std::string("\n\n");
        }
        const std::size_t held = undecoded_.size();
        undecoded_.resize(held + unpackedBlock);
        const la_ssize_t count = archive_read_data(archive_.get(), &undecoded_[held], unpackedBlock);
        if (count < 0)
            return failure();
        undecoded_.resize(held + static_cast<std::size_t>(count));
        inMember_ = count > 0;
        if (std::string text = decode(!inMember_); !text.empty())
            return text;
    }
}

std::string Unpacker::decode(bool last) {
    if (!encoding_)
        encoding_ = Encoding::ofFile(undecoded_, chosen_);
    if (encoding_->isUtf8())
        return std::exchange(undecoded_, {});
    const std::size_t whole = last ? undecoded_.size() : wholeLetters(undecoded_, *encoding_);
    std::string text = encoding_->decode(std::string_view(undecoded_).substr(0, whole));
    undecoded_.erase(0, whole);
    return text;
}

} // namespace sightline
