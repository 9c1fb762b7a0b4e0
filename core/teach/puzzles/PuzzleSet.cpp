#include "teach/puzzles/PuzzleSet.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "teach/puzzles/PuzzleTable.h"

#include <QFileInfo>
#include <QResource>

#include <algorithm>
#include <cassert>
#include <cstring>
#include <memory>

namespace sightline {
namespace {

using puzzle_file::Entry;
using puzzle_file::Header;

/// Puzzles this close to the wanted rating are all as good, so that two players do not get the same ones.
constexpr int ratingSlack = 50;
/// Bounds the time of a pick where no puzzle is close.
constexpr int mostBlocksCompared = 8;
constexpr std::uint32_t longestStoredRow = 4096 + 2 * longestPuzzleChapter;

int missedBy(const Entry& entry, const PuzzleQuery& query) {
    return query.inOrder ? static_cast<int>(entry.offset)
                         : std::max(0, std::abs(entry.rating - query.rating) - ratingSlack);
}

std::optional<Entry> nearestEntry(const std::vector<Entry>& entries, const PuzzleQuery& query,
                                  std::mt19937& random) {
    std::optional<Entry> best;
    unsigned equals = 0;
    for (const Entry& entry : entries) {
        const int miss = missedBy(entry, query);
        if (best && miss > missedBy(*best, query))
            continue;
        const bool isAvoided = !query.avoided.empty() && query.avoided.admits(entry.themes);
        if (isAvoided || !query.themes.admits(entry.themes) || query.isSpent(entry.key))
            continue;
        equals = best && miss == missedBy(*best, query) ? equals + 1 : 1;
        if (random() % equals == 0)
            best = entry;
    }
    return best;
}

} // namespace

void PuzzleSetWriter::add(const Puzzle& puzzle) {
    assert(!isFull());
    const std::string row = PuzzleTable::wholeRowOf(puzzle);
    entries_.push_back({puzzle.themes, puzzle.key(), static_cast<std::uint32_t>(text_.size()),
                        static_cast<std::uint32_t>(row.size()), puzzle.rating});
    text_ += row;
    text_ += '\n';
}

std::string PuzzleSetWriter::takeBlock() {
    if (entries_.empty())
        return {};
    std::ranges::stable_sort(entries_, {}, &Entry::rating);
    Header header{.count = static_cast<std::uint32_t>(entries_.size()),
                  .textSize = static_cast<std::uint32_t>(text_.size()),
                  .lowestRating = static_cast<std::uint16_t>(entries_.front().rating),
                  .highestRating = static_cast<std::uint16_t>(entries_.back().rating)};
    for (const Entry& entry : entries_)
        for (const Theme theme : entry.themes.list())
            ++header.themeCounts[theme];

    std::string block(reinterpret_cast<const char*>(&header), sizeof header);
    block.append(reinterpret_cast<const char*>(entries_.data()), entries_.size() * sizeof(Entry));
    block += text_;
    entries_.clear();
    text_.clear();
    return block;
}

/// Exact for one theme or none. A puzzle that has several of the themes may count more than once.
std::size_t PuzzleSet::Block::count(Themes themes) const {
    std::size_t sum = 0;
    for (const Theme theme : themes.list())
        sum += header.themeCounts[theme];
    return themes.empty() ? header.count : std::min<std::size_t>(sum, header.count);
}

int PuzzleSet::Block::distanceFrom(int rating) const {
    return std::max({0, header.lowestRating - rating, rating - header.highestRating});
}

const PuzzleSet& PuzzleSet::bundled() {
    static const PuzzleSet set = of(bundledPuzzles());
    return set;
}

PuzzleSet PuzzleSet::of(const std::vector<Puzzle>& puzzles) {
    const auto file = std::make_shared<std::string>();
    PuzzleSetWriter writer;
    for (const Puzzle& puzzle : puzzles) {
        writer.add(puzzle);
        if (writer.isFull())
            *file += writer.takeBlock();
    }
    *file += writer.takeBlock();
    const auto bytes = [file](qint64 offset, qint64 length) {
        return file->substr(static_cast<std::size_t>(offset), static_cast<std::size_t>(length));
    };
    return *over(bytes, std::ssize(*file));
}

Expected<PuzzleSet, FileError> PuzzleSet::open(const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile() || !file.isReadable())
        return FileError{FileError::Kind::Unreadable, qt(phrase("It cannot be read"))};
    return over([path](qint64 offset, qint64 length) { return readExcerpt(path, offset, length); },
                file.size());
}

Expected<PuzzleSet, FileError> PuzzleSet::over(Bytes bytes, qint64 size) {
    const FileError damaged{FileError::Kind::Damaged, qt(phrase("It is damaged or cut short"))};
    PuzzleSet set;
    set.bytes_ = std::move(bytes);
    for (qint64 offset = 0; offset < size;) {
        Block block{.entriesAt = offset + qint64{sizeof(Header)}};
        const std::string stored = set.bytes_(offset, sizeof(Header));
        if (stored.size() != sizeof(Header))
            return damaged;
        std::memcpy(&block.header, stored.data(), sizeof(Header));
        if (block.header.magic != Header().magic)
            return damaged;
        if (block.header.version > Header().version)
            return FileError{FileError::Kind::TooNew, qt(phrase("A later version of Sightline wrote it"))};
        offset = block.textAt() + block.header.textSize;
        if (offset > size || block.header.count == 0 || block.header.count > PuzzleSetWriter::blockSize)
            return damaged;
        set.blocks_.push_back(block);
    }
    return set;
}

std::size_t PuzzleSet::count(Themes themes) const {
    std::size_t sum = 0;
    for (const Block& block : blocks_)
        sum += block.count(themes);
    return sum;
}

std::vector<Entry> PuzzleSet::entriesOf(const Block& block) const {
    const std::string stored = bytes_(block.entriesAt, block.textAt() - block.entriesAt);
    std::vector<Entry> entries(stored.size() / sizeof(Entry));
    std::copy_n(stored.data(), entries.size() * sizeof(Entry), reinterpret_cast<char*>(entries.data()));
    std::erase_if(entries, [](const Entry& entry) {
        return entry.length > longestStoredRow || entry.rating < 0 || entry.rating > highestPuzzleRating;
    });
    return entries;
}

std::optional<Puzzle> PuzzleSet::pick(const PuzzleQuery& query, std::mt19937& random) const {
    std::vector<const Block*> order;
    for (const Block& block : blocks_)
        if (block.count(query.themes) > 0)
            order.push_back(&block);
    std::ranges::shuffle(order, random);
    // This matters where the imported file was sorted by rating.
    std::ranges::stable_sort(order, {},
                             [&](const Block* block) { return block->distanceFrom(query.rating); });

    std::optional<Puzzle> best;
    int bestMiss = 0;
    int compared = 0;
    for (const Block* block : order) {
        const auto entry = nearestEntry(entriesOf(*block), query, random);
        if (entry && (!best || missedBy(*entry, query) < bestMiss)) {
            if (const auto puzzle =
                    PuzzleTable().read(bytes_(block->textAt() + entry->offset, entry->length))) {
                best = *puzzle;
                bestMiss = missedBy(*entry, query);
            }
        }
        if (best && (bestMiss == 0 || ++compared == mostBlocksCompared))
            break;
    }
    return best;
}

std::vector<Puzzle> bundledPuzzles() {
    const QByteArray text = QResource(QStringLiteral(":/puzzles/puzzles.csv")).uncompressedData();
    const PuzzleTable table;
    std::vector<Puzzle> puzzles;
    for (const QByteArray& line : text.split('\n'))
        if (auto puzzle = table.read({line.constData(), static_cast<std::size_t>(line.size())}))
            puzzles.push_back(std::move(*puzzle));
    return puzzles;
}

} // namespace sightline
