#pragma once

#include "data/storage/Files.h"
#include "teach/puzzles/Puzzle.h"

#include <functional>
#include <random>

namespace sightline {

/// Which puzzle is wanted.
struct PuzzleQuery {
    int rating = 1000;
    Themes themes;
    /// Those that it says this of are passed over.
    std::function<bool(PuzzleKey)> isSpent = [](PuzzleKey) { return false; };
    /// So are those with any of these.
    Themes avoided;
    /// The first as they were added, whatever its rating. For a set of one block.
    bool inOrder = false;
};

namespace puzzle_file {

/// A set is a run of blocks, little-endian. Each has this header, its entries by rating, and its puzzles as
/// rows of text.
struct Header {
    std::array<char, 4> magic{'S', 'L', 'P', 'Z'};
    std::uint32_t version = 1;
    std::uint32_t count = 0;
    std::uint32_t textSize = 0;
    std::uint16_t lowestRating = 0;
    std::uint16_t highestRating = 0;
    Table<Theme, std::uint16_t, 64> themeCounts;
};

struct Entry {
    Themes themes;
    PuzzleKey key{};
    std::uint32_t offset = 0;
    std::uint32_t length = 0;
    std::int32_t rating = 0;
};

} // namespace puzzle_file

/// Turns puzzles into the bytes of a set, a block at a time, so that memory does not grow with their number.
class PuzzleSetWriter {
public:
    static constexpr std::size_t blockSize = 16'384;

    /// The block is not full.
    void add(const Puzzle& puzzle);
    bool isFull() const { return entries_.size() == blockSize; }
    /// Empty if nothing has been added since the last.
    std::string takeBlock();

private:
    std::vector<puzzle_file::Entry> entries_;
    std::string text_;
};

/// Any number of puzzles, of which only a few numbers for each block are in memory.
class PuzzleSet {
public:
    static const PuzzleSet& bundled();
    static PuzzleSet of(const std::vector<Puzzle>& puzzles);
    static Expected<PuzzleSet, FileError> open(const QString& path);

    std::size_t count(Themes themes = {}) const;
    /// A fresh one near the rating, by chance. None if there is none, or if the file has gone.
    std::optional<Puzzle> pick(const PuzzleQuery& query, std::mt19937& random) const;

private:
    /// Gives fewer bytes at the end, or after an error.
    using Bytes = std::function<std::string(qint64 offset, qint64 length)>;
    struct Block {
        puzzle_file::Header header;
        qint64 entriesAt = 0;

        qint64 textAt() const {
            return entriesAt + qint64{header.count} * qint64{sizeof(puzzle_file::Entry)};
        }
        std::size_t count(Themes themes) const;
        int distanceFrom(int rating) const;
    };

    static Expected<PuzzleSet, FileError> over(Bytes bytes, qint64 size);
    std::vector<puzzle_file::Entry> entriesOf(const Block& block) const;

    Bytes bytes_;
    std::vector<Block> blocks_;
};

/// The puzzles that come with the program.
std::vector<Puzzle> bundledPuzzles();

} // namespace sightline
