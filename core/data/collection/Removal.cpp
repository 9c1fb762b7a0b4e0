#include "data/collection/Removal.h"

#include "data/collection/IndexFile.h"
#include "data/storage/FileLock.h"

#include <algorithm>
#include <cassert>

namespace sightline {
namespace {

/// Hands out a file in pieces, without some of its games.
class Omitter {
public:
    Omitter(const ByteStore& file, const GameSet& games, const std::vector<GameNumber>& numbers)
        : file_(file), games_(games), numbers_(numbers) {}

    Offset offset() const { return offset_; }

    Expected<std::string, FileError> next() {
        constexpr Offset blockBytes = 1 << 20;
        constexpr std::size_t mostBlanks = 64;
        for (; done_ < numbers_.size() && nextRow().begin == offset_; ++done_) {
            const GameRow& row = nextRow();
            if (static_cast<std::uint32_t>(checksumOfBytes(file_.read(row.begin, row.length))) !=
                row.checksum)
                return changedWhileOpen();
            const std::string after = file_.read(row.begin + row.length, mostBlanks);
            offset_ += row.length + std::min(after.find_first_not_of(" \t\r\n"), after.size());
        }
        const Offset end = done_ < numbers_.size() ? nextRow().begin : file_.size();
        std::string block = file_.read(offset_, std::min(end - offset_, blockBytes));
        if (end < offset_ || (block.empty() && offset_ < end))
            return changedWhileOpen();
        offset_ += block.size();
        return block;
    }

private:
    const GameRow& nextRow() const { return games_[numbers_[done_]].row; }

    const ByteStore& file_;
    const GameSet& games_;
    const std::vector<GameNumber>& numbers_;
    std::size_t done_ = 0;
    Offset offset_ = 0;
};

} // namespace

Expected<ReplacedFile, FileError> removeGames(const GameSet& games, std::vector<GameNumber> numbers,
                                              const QString& path, const QString& folder,
                                              Progress& progress) {
    assert(!games.isCopy());
    std::ranges::sort(numbers);
    const auto lock = lockFile(path, progress);
    if (!lock)
        return lock.error();
    const FileStamp stamp = FileStamp::of(path);
    const auto file = ByteStore::open(path);
    if (!file)
        return file.error();
    auto kept = keepReplacedFile(path, folder, progress);
    if (!kept)
        return kept;
    Omitter omitter(**file, games, numbers);
    const auto next = [&] {
        progress.report(omitter.offset(), stamp.size);
        return omitter.next();
    };
    const auto lastLook = [&]() -> Expected<qint64, FileError> {
        if (FileStamp::of(path) != stamp)
            return changedWhileOpen();
        return static_cast<qint64>(stamp.size);
    };
    if (const auto error = writeFileInPieces(path, progress, next, lastLook))
        return *error;
    return kept;
}

} // namespace sightline
