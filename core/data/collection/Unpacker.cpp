#include "data/collection/Unpacker.h"

#include "data/platform/Names.h"

#include <QCoreApplication>

#include <algorithm>

#include <archive.h>
#include <archive_entry.h>

namespace sightline {
namespace {

/// Games shrink to a tenth or so. What shrinks far more is made to fill a disk, and is stopped early.
constexpr Offset mostPackingRatio = 200;
constexpr Offset freelyUnpacked = Offset{128} << 20;

la_ssize_t readFromSource(archive* /*reader*/, void* source, const void** block) {
    const std::string_view bytes = static_cast<PackedSource*>(source)->next();
    *block = bytes.data();
    return std::ssize(bytes);
}

la_int64_t seekInSource(archive* /*reader*/, void* data, la_int64_t distance, int whence) {
    auto& source = *static_cast<PackedSource*>(data);
    const Offset origin = whence == SEEK_SET ? 0 : (whence == SEEK_CUR ? source.offset() : source.size());
    const la_int64_t target = static_cast<la_int64_t>(origin) + distance;
    if (target < 0)
        return ARCHIVE_FAILED;
    source.seek(static_cast<Offset>(target));
    return target;
}

/// A letter may straddle two blocks, but a space is never part of one. A long stretch with none is cut
/// anyway.
std::size_t wholeLetters(std::string_view bytes, const Encoding& encoding) {
    constexpr std::size_t longestWord = 1 << 20;
    const std::string space = *encoding.encode(" ");
    const std::size_t end = bytes.size() - bytes.size() % space.size();
    for (std::size_t at = end; at >= space.size(); at -= space.size())
        if (bytes.substr(at - space.size()).starts_with(space))
            return at;
    return end > longestWord ? end : 0;
}

FileError cannotUnpack(const QString& message) {
    return {FileError::Kind::Unreadable, message};
}

} // namespace

Unpacker::Unpacker(std::shared_ptr<const ByteStore> file, TextOptions options)
    : source_(std::move(file)), options_(std::move(options)), archive_(newArchiveReader()) {
    archive_read_set_format_option(archive_.get(), "tar", "read_concatenated_archives", "1");
    archive_read_set_callback_data(archive_.get(), &source_);
    archive_read_set_read_callback(archive_.get(), readFromSource);
    if (!source_.isCompressed())
        archive_read_set_seek_callback(archive_.get(), seekInSource);
    status_ = archive_read_open1(archive_.get());
    if (status_ >= ARCHIVE_WARN)
        readHeader();
}

void Unpacker::readHeader() {
    const Utf8Locale locale; // or libarchive gives no name for a member with an accent
    status_ = archive_read_next_header(archive_.get(), &entry_);
}

bool Unpacker::isWanted() const {
    const Utf8Locale locale;
    // Where the locale cannot be UTF-8, a name in another script is only to be had in wide characters.
    const char* narrow = archive_entry_pathname(entry_);
    const QString path = narrow != nullptr ? QString::fromUtf8(narrow)
                                           : QString::fromWCharArray(archive_entry_pathname_w(entry_));
    const QString name = path.section(u'/', -1);
    const bool macResource = name.startsWith(u"._");
    return !macResource && std::ranges::any_of(options_.suffixes, [&name](const QString& suffix) {
        return name.endsWith(suffix, Qt::CaseInsensitive);
    });
}

bool Unpacker::findMember() {
    for (;;) {
        if (!std::exchange(headerWaits_, false))
            readHeader();
        if (status_ == ARCHIVE_EOF || status_ < ARCHIVE_WARN)
            return false;
        if (!readsArchive(archive_) || isWanted())
            return true;
    }
}

void Unpacker::end() {
    ended_ = true;
    // The CRC comes last, and a tar file may end before it.
    while (source_.isCompressed() && !source_.next().empty()) {
    }
    if (source_.fault())
        error_ = source_.fault();
    else if (members_ == 0 && readsArchive(archive_))
        error_ = cannotUnpack(QCoreApplication::translate("Files", "The archive holds no %1 file")
                                  .arg(options_.suffixes.value(0)));
}

void Unpacker::fail() {
    ended_ = true;
    if (archive_read_has_encrypted_entries(archive_.get()) > 0)
        error_ = cannotUnpack(QCoreApplication::translate(
            "Files", "The archive is locked with a password; unpack it with another program first"));
    else
        error_ = source_.fault().value_or(
            damagedPacking(QString::fromLocal8Bit(archive_error_string(archive_.get())).trimmed()));
}

void Unpacker::readBlock() {
    const void* block = nullptr;
    std::size_t size = 0;
    la_int64_t offset = 0;
    const int status = archive_read_data_block(archive_.get(), &block, &size, &offset);
    if (status == ARCHIVE_OK && size > 0)
        undecoded_.append(static_cast<const char*>(block), size);
    inMember_ = status == ARCHIVE_OK;
    if (status < ARCHIVE_OK)
        fail();
    unpacked_ += size;
    if (unpacked_ > std::max(freelyUnpacked, mostPackingRatio * source_.offset())) {
        ended_ = true;
        error_ = {
            FileError::Kind::TooLarge,
            QCoreApplication::translate("Files", "It unpacks to more than the limit of %1 times its size")
                .arg(mostPackingRatio)};
    }
}

Expected<std::string, FileError> Unpacker::next() {
    while (!ended_) {
        if (inMember_) {
            readBlock();
            if (std::string text = decode(); !text.empty())
                return text;
        } else if (findMember()) {
            inMember_ = true;
            encoding_.reset();
            if (++members_ > 1)
                return std::string("\n\n");
        } else if (status_ == ARCHIVE_EOF) {
            end();
        } else {
            fail();
        }
    }
    if (error_)
        return *error_;
    return std::string();
}

std::string Unpacker::decode() {
    if (!encoding_ && inMember_ && undecoded_.size() < encodingSample)
        return {};
    if (!encoding_)
        encoding_ = Encoding::ofFile(undecoded_, options_.chosen);
    if (encoding_->isUtf8())
        return std::exchange(undecoded_, {});
    const std::size_t whole = inMember_ ? wholeLetters(undecoded_, *encoding_) : undecoded_.size();
    std::string text = encoding_->decode(std::string_view(undecoded_).substr(0, whole));
    undecoded_.erase(0, whole);
    return text;
}

} // namespace sightline
