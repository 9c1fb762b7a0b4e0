#include "data/collection/IndexFile.h"

#include "chess/pgn/PgnReader.h"
#include "data/collection/Postings.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

#include <algorithm>

namespace sightline {
namespace {

struct IndexHeader {
    std::array<char, 8> magic{'S', 'L', 'I', 'N', 'D', 'E', 'X', '\n'};
    /// Goes up with any change to the layout, the position keys or what the reader takes for a game.
    std::uint64_t version = 3;
    FileStamp stamp;
    /// A checksum of its name.
    std::uint64_t encoding = 0;

    bool operator==(const IndexHeader&) const = default;
};

/// One without rows ends the index. Its `postings.begin` is the text's size, its `postings.entries` the
/// line of the encoding's warning, and its names the file's problem.
struct SegmentHeader {
    std::uint32_t rows = 0, names = 0, nameBytes = 0, problemLine = 0;
    PostingsPlace postings;
    TracePlaces traces{};

    Offset tableBytes() const { return Offset{rows} * sizeof(GameRow) + Offset{names} * 4 + nameBytes; }
};

template <class Value>
std::string_view bytesOf(const Value* values, std::size_t count = 1) {
    return {reinterpret_cast<const char*>(values), count * sizeof(Value)};
}

/// Moves the first bytes into the values. False if there are too few.
template <class Value>
bool takeInto(std::string_view& bytes, Value* values, std::size_t count = 1) {
    const std::size_t taken = bytes.copy(reinterpret_cast<char*>(values), count * sizeof(Value));
    bytes.remove_prefix(taken);
    return taken == count * sizeof(Value);
}

std::optional<FileError> appendChecked(ByteStore& index, std::string block) {
    const std::uint64_t checksum = checksumOfBytes(block);
    return index.append(block.append(bytesOf(&checksum)));
}

Offset bodyBytes(const Segment& segment) {
    return sizeOf(segment.postings) + segment.traces[Trait::Material].bytes +
           segment.traces[Trait::Pawns].bytes;
}

bool isConsistent(const Segment& segment) {
    const auto known = [&segment](NameId id) {
        return static_cast<std::size_t>(id) < segment.nameEnds.size();
    };
    return !segment.nameEnds.empty() && std::ranges::is_sorted(segment.nameEnds) &&
           segment.nameEnds.back() == segment.names.size() && segment.postings.bucketBits < 32 &&
           std::ranges::all_of(segment.rows, [&known](const GameRow& row) {
               return std::ranges::all_of(row.players.values, known) && known(row.event) &&
                      known(row.error) && row.result <= Result::Draw;
           });
}

} // namespace

FileStamp FileStamp::of(const QString& path) {
    constexpr std::size_t sample = 1 << 16;
    const auto file = ByteStore::open(path);
    if (!file)
        return {};
    const ByteStore& bytes = **file;
    const QFileInfo info(path);
    return {bytes.size(), info.lastModified().toMSecsSinceEpoch(),
            info.metadataChangeTime().toMSecsSinceEpoch(),
            checksumOfBytes(bytes.read(0, sample) +
                            bytes.read(bytes.size() - std::min<Offset>(bytes.size(), sample), sample))};
}

std::optional<FileError> beginIndex(ByteStore& index, const FileStamp& stamp, const Encoding& chosen) {
    const IndexHeader header{.stamp = stamp, .encoding = checksumOfBytes(chosen.name())};
    return index.append(bytesOf(&header));
}

std::optional<FileError> appendSegment(ByteStore& index, Segment& segment, std::string_view body) {
    SegmentHeader header{static_cast<std::uint32_t>(segment.rows.size()),
                         static_cast<std::uint32_t>(segment.nameEnds.size()),
                         static_cast<std::uint32_t>(segment.names.size())};
    segment.postings.begin = index.size() + sizeof header + header.tableBytes() + sizeof(std::uint64_t);
    header.postings = segment.postings;
    header.traces = segment.traces;
    std::string block(bytesOf(&header));
    block.append(bytesOf(segment.rows.data(), header.rows))
        .append(bytesOf(segment.nameEnds.data(), header.names));
    const auto error = appendChecked(index, block + segment.names);
    return error ? error : index.append(body);
}

std::optional<FileError> endIndex(ByteStore& index, const IndexContents& contents) {
    const PgnProblem problem = contents.fileProblem.value_or(PgnProblem());
    const std::size_t encodingLine = contents.encodingWarning ? contents.encodingWarning->line : 0;
    const SegmentHeader header{
        .nameBytes = static_cast<std::uint32_t>(problem.message.size()),
        .problemLine = static_cast<std::uint32_t>(problem.line),
        .postings = {.begin = contents.textSize, .entries = static_cast<std::uint32_t>(encodingLine)}};
    return appendChecked(index, std::string(bytesOf(&header)) + problem.message);
}

std::optional<IndexContents> readIndex(const ByteStore& index, const Encoding& chosen) {
    std::string block = index.read(0, sizeof(IndexHeader));
    std::string_view start = block;
    IndexHeader found;
    if (!takeInto(start, &found) ||
        found != IndexHeader{.stamp = found.stamp, .encoding = checksumOfBytes(chosen.name())})
        return std::nullopt;
    IndexContents contents{.stamp = found.stamp};
    for (Offset at = sizeof found;;) {
        SegmentHeader header;
        index.read(at, sizeof header, block);
        std::string_view rest = block;
        if (!takeInto(rest, &header) || header.rows > Segment::mostGames || header.tableBytes() > (32 << 20))
            return std::nullopt;
        const std::size_t checked = sizeof header + header.tableBytes();
        index.read(at, checked + sizeof(std::uint64_t), block);
        const std::uint64_t checksum = checksumOfBytes(std::string_view(block).substr(0, checked));
        if (block.size() < checked || std::string_view(block).substr(checked) != bytesOf(&checksum))
            return std::nullopt;
        rest = std::string_view(block).substr(sizeof header, header.tableBytes());
        at += block.size();
        if (header.rows == 0) {
            contents.textSize = header.postings.begin;
            if (header.postings.entries > 0)
                contents.encodingWarning = PgnReader::encodingAssumed(header.postings.entries);
            if (!rest.empty())
                contents.fileProblem = {PgnProblem::Severity::Error, header.problemLine, std::string(rest)};
            return at == index.size() ? std::optional(std::move(contents)) : std::nullopt;
        }
        Segment segment{std::vector<GameRow>(header.rows),
                        std::vector<std::uint32_t>(header.names),
                        {},
                        header.postings,
                        header.traces};
        takeInto(rest, segment.rows.data(), header.rows);
        takeInto(rest, segment.nameEnds.data(), header.names);
        segment.names = rest;
        if (!isConsistent(segment))
            return std::nullopt;
        at += bodyBytes(segment);
        contents.segments.push_back(std::make_shared<const Segment>(std::move(segment)));
    }
}

std::string readBody(const ByteStore& index, const Segment& segment) {
    return index.read(segment.postings.begin, bodyBytes(segment));
}

std::optional<std::string> readTrace(const ByteStore& index, const Segment& segment, Trait trait) {
    const Offset before = trait == Trait::Pawns ? segment.traces[Trait::Material].bytes : 0;
    const TracePlace place = segment.traces[trait];
    std::string trace = index.read(segment.postings.begin + sizeOf(segment.postings) + before, place.bytes);
    if (static_cast<std::uint32_t>(checksumOfBytes(trace)) != place.checksum)
        return std::nullopt;
    return trace;
}

QString cacheStemOf(const QString& path, const QString& cacheFolder) {
    const QByteArray name =
        QCryptographicHash::hash(QFileInfo(path).canonicalFilePath().toUtf8(), QCryptographicHash::Sha256);
    return cacheFolder + u'/' + QLatin1String(name.toHex().left(24));
}

void pruneCache(const QString& cacheFolder) {
    constexpr qsizetype mostFiles = 40;
    constexpr qint64 mostBytes = qint64{20} << 30;
    const QFileInfoList files =
        QDir(cacheFolder).entryInfoList({"*.index", "*.text", "*.part"}, QDir::Files, QDir::Time);
    qint64 total = 0;
    for (qsizetype place = 0; place < files.size(); ++place) {
        total += files[place].size();
        if (place >= mostFiles || (total > mostBytes && place > 1))
            QFile::remove(files[place].filePath());
    }
}

} // namespace sightline
