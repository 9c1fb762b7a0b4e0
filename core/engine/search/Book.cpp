#include "engine/search/Book.h"

#include "chess/rules/MoveGen.h"
#include "engine/search/PolyglotKeys.h"

#include <filesystem>
#include <fstream>

namespace sightline::engine {
namespace {

constexpr std::streamoff entrySize = 16;
constexpr int castlingKeys = 768;
constexpr int enPassantKeys = 772;
constexpr int whiteToMoveKey = 780;
constexpr std::streamoff mostEntriesForPosition = 256;

struct Entry {
    std::uint64_t key = 0;
    int move = 0;
    int weight = 0;
};

Entry readEntry(std::istream& file, std::streamoff index) {
    const auto bigEndian = [&file](int bytes) {
        std::uint64_t value = 0;
        while (bytes-- > 0)
            value = value << 8 | static_cast<std::uint8_t>(file.get());
        return value;
    };
    file.seekg(index * entrySize);
    return {bigEndian(8), static_cast<int>(bigEndian(2)), static_cast<int>(bigEndian(2))};
}

/// Polyglot too writes castling as the king taking its rook.
int polyglotCode(Move move) {
    return move.to().index() | move.from().index() << 6 |
           (move.isPromotion() ? static_cast<int>(move.promotion()) << 12 : 0);
}

} // namespace

std::uint64_t polyglotKey(const Position& position) {
    const Color us = position.sideToMove();
    std::uint64_t key = us == Color::White ? polyglotKeys[whiteToMoveKey] : 0;
    for (const Square square : position.occupied()) {
        const Piece piece = position.at(square);
        key ^=
            polyglotKeys[64 * (2 * static_cast<int>(piece.type()) + piece.is(Color::White)) + square.index()];
    }
    for (const Color side : bothColors)
        for (const Wing wing : {Wing::King, Wing::Queen})
            if (position.castlingRook(side, wing))
                key ^= polyglotKeys[castlingKeys + 2 * static_cast<int>(side) + static_cast<int>(wing)];
    // The format asks only that a pawn stands ready, even if it is pinned.
    if (const auto passed = position.passedSquare();
        passed && (pawnAttacks(!us, *passed) & position.pieces(us, PieceType::Pawn)))
        key ^= polyglotKeys[enPassantKeys + passed->file()];
    return key;
}

bool isBook(const std::string& path) {
    std::error_code notARegularFile;
    const auto size = std::filesystem::file_size(path, notARegularFile);
    return !notARegularFile && size % entrySize == 0 && std::ifstream(path).is_open();
}

std::vector<BookMove> bookMoves(const std::string& path, const Position& position) {
    if (!isBook(path))
        return {};
    std::ifstream file(path, std::ios::binary | std::ios::ate);
    const std::streamoff count = file.tellg() / entrySize;
    const std::uint64_t key = polyglotKey(position);
    std::streamoff first = 0;
    for (std::streamoff end = count; first < end;) {
        const std::streamoff middle = first + (end - first) / 2;
        if (readEntry(file, middle).key < key)
            first = middle + 1;
        else
            end = middle;
    }

    std::vector<BookMove> found;
    const MoveList legal = legalMoves(position);
    for (std::streamoff index = first; index < std::min(count, first + mostEntriesForPosition); ++index) {
        const Entry entry = readEntry(file, index);
        if (!file || entry.key != key)
            break;
        for (const Move move : legal)
            if (entry.weight > 0 && polyglotCode(move) == entry.move)
                found.push_back({move, entry.weight});
    }
    std::stable_sort(found.begin(), found.end(), [](BookMove a, BookMove b) { return a.weight > b.weight; });
    return found;
}

} // namespace sightline::engine
