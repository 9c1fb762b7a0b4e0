#include "data/storage/PgnOnDisk.h"

#include "chess/notation/Text.h"
#include "chess/pgn/PgnReader.h"
#include "data/storage/Packing.h"

#include <QCoreApplication>

#include <algorithm>
#include <functional>

namespace sightline {
namespace {

constexpr qint64 contextBytes = 1 << 16;
constexpr qint64 searchBlockBytes = 1 << 20;

bool isAllAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char c) { return isAscii(c); });
}

} // namespace

Expected<std::string, FileError> encodedLike(std::string_view utf8, std::string_view original,
                                             const Encoding& readIn) {
    const auto bytes = readIn.of(original).encode(utf8);
    if (!bytes)
        return FileError{FileError::Kind::Unencodable, QString::fromStdString(bytes.error().letter)};
    return *bytes;
}

PgnOnDisk::PgnOnDisk(const QString& path, const Encoding& chosen) : file_(path) {
    if (file_.exists() && !file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        error_ = {FileError::Kind::Unreadable, file_.errorString()};
    size_ = file_.isOpen() ? file_.size() : 0;
    const std::string start = read(0, contextBytes);
    if (startsPacked(start))
        error_ = {FileError::Kind::Unwritable, QCoreApplication::translate("Files", "It is compressed")};
    encoding_ = Encoding::ofFile(start, chosen);
    const std::string text = textOf(start);
    marked_ = text.starts_with(byteOrderMark);
    if (const std::size_t at = text.find_first_of("\r\n"); at != std::string::npos && text[at] == '\r')
        lineEnd_ = text.compare(at, 2, "\r\n") == 0 ? "\r\n" : "\r";
}

std::string PgnOnDisk::read(qint64 offset, qint64 count) {
    if (!file_.isOpen() || count <= 0 || !file_.seek(offset))
        return {};
    std::string bytes(static_cast<std::size_t>(count), '\0');
    bytes.resize(static_cast<std::size_t>(std::max<qint64>(0, file_.read(bytes.data(), count))));
    if (file_.error() == QFile::ReadError)
        error_ = {FileError::Kind::Unreadable, file_.errorString()};
    return bytes;
}

std::string PgnOnDisk::textOf(std::string bytes) const {
    return encoding_.isWide() ? encoding_.decode(bytes) : std::move(bytes);
}

std::string PgnOnDisk::bytesOf(std::string_view text) const {
    if (!encoding_.isWide())
        return std::string(text);
    const auto bytes = encoding_.encode(text);
    return bytes ? *bytes : std::string();
}

std::string PgnOnDisk::withOwnLineEnds(std::string_view text) const {
    std::string fitted;
    fitted.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\r' && text[at] != '\n')
            fitted += text[at];
        else if (!text.substr(at).starts_with("\r\n"))
            fitted += lineEnd_;
    }
    return fitted;
}

/// Goes by the first stretch of the file that has more than ASCII.
Encoding PgnOnDisk::encodingInUse() {
    for (qint64 offset = 0; !marked_ && offset < size_; offset += searchBlockBytes) {
        std::string block = read(offset, searchBlockBytes);
        if (isAllAscii(block))
            continue;
        // The block must not end in the middle of a letter.
        const std::string more = read(offset + searchBlockBytes, 3);
        block.append(more.begin(), std::ranges::find_if(more, [](char c) { return (c & 0xC0) != 0x80; }));
        return encoding_.of(block);
    }
    return encoding_;
}

Expected<std::string, FileError> PgnOnDisk::encoded(std::string_view utf8, std::string_view original) {
    if (encoding_.isWide() || isAllAscii(utf8))
        return std::string(utf8);
    return encodedLike(utf8, original,
                       encoding_.isUtf8() && isAllAscii(original) ? encodingInUse() : encoding_);
}

std::string PgnOnDisk::textBefore(qint64 offset) {
    const qint64 begin = std::max<qint64>(0, offset - contextBytes);
    std::string text = textOf(read(begin, offset - begin));
    const std::size_t game = text.rfind(std::string(1, lineEnd_.back()) + "[Event ");
    if (game != std::string::npos)
        text.erase(0, game + 1);
    else if (begin > 0)
        text.erase(0, text.find(lineEnd_.back()) + 1);
    return text;
}

std::string PgnOnDisk::textAfter(qint64 offset) {
    return textOf(read(offset, contextBytes));
}

bool PgnOnDisk::standsApart(std::string_view before, std::string_view games, std::string_view after) const {
    const std::string text = std::string(before).append(games).append(after);
    const std::size_t end = before.size() + games.size();
    PgnReader reader(text, readerEncoding());
    PgnVisitor ignoring;
    bool begun = false;
    while (const auto game = reader.next(ignoring)) {
        begun = begun || game->span.begin == before.size();
        if (game->span.end >= end)
            return begun && game->span.end == end;
    }
    return false;
}

bool PgnOnDisk::isDamaged(std::string_view game) const {
    PgnReader reader(game, readerEncoding());
    PgnVisitor ignoring;
    const auto first = reader.next(ignoring);
    return !first || !first->isWhole();
}

bool PgnOnDisk::holdsGameAt(std::string_view text, qint64 offset) {
    const std::string bytes = bytesOf(text);
    return !bytes.empty() && read(offset, std::ssize(bytes)) == bytes &&
           standsApart(textBefore(offset), text, textAfter(offset + std::ssize(bytes)));
}

std::optional<ByteRange> PgnOnDisk::find(std::string_view text, qint64 expected, qint64 from,
                                         const Progress& progress) {
    const std::string wanted = bytesOf(text);
    const qint64 length = std::ssize(wanted);
    if (wanted.empty())
        return std::nullopt;
    if (holdsGameAt(text, expected))
        return ByteRange{expected, expected + length};

    std::vector<qint64> matches;
    const std::boyer_moore_horspool_searcher searcher(wanted.begin(), wanted.end());
    const qint64 step = std::max(searchBlockBytes, length);
    for (qint64 offset = from; offset < size_ && !progress.cancelled(); offset += step) {
        const std::string block = read(offset, step + length - 1);
        for (auto at = std::search(block.begin(), block.end(), searcher); at != block.end();
             at = std::search(at + 1, block.end(), searcher))
            matches.push_back(offset + (at - block.begin()));
    }
    std::ranges::sort(matches, {}, [expected](qint64 match) { return std::abs(match - expected); });
    for (const qint64 match : matches)
        if (!progress.cancelled() && holdsGameAt(text, match))
            return ByteRange{match, match + length};
    return std::nullopt;
}

qint64 PgnOnDisk::endOfText() {
    const qint64 unit = std::ssize(bytesOf(" "));
    for (qint64 end = size_; end > 0; end -= contextBytes) {
        const qint64 begin = std::max<qint64>(0, end - contextBytes);
        const std::size_t last = read(begin, end - begin).find_last_not_of('\0');
        if (last != std::string::npos)
            return (begin + static_cast<qint64>(last) + unit) / unit * unit;
    }
    return 0;
}

} // namespace sightline
