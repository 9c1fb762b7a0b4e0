#include "data/collection/Traces.h"

#include "chess/notation/Names.h"
#include "chess/notation/Text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace sightline {
namespace {

// A byte of a trace is a bit's number, 64 more for Black, and a flag on the last byte of a move. No trait
// uses White's two highest bits, so their numbers are free for marks.
constexpr unsigned lastOfMove = 0x80;
constexpr unsigned noChange = 62;
constexpr unsigned endOfGame = 63;

constexpr std::array talliedKinds{PieceType::Pawn, PieceType::Knight, PieceType::Bishop, PieceType::Rook,
                                  PieceType::Queen};
constexpr int tallyBits = 12;

std::uint64_t tally(int count, std::size_t kind) {
    return ((std::uint64_t{1} << std::min(count, tallyBits)) - 1) << kind * tallyBits;
}

bool readArmy(std::string_view letters, std::uint64_t& mask, std::uint64_t& wanted) {
    std::array<int, talliedKinds.size()> least{};
    std::array<bool, talliedKinds.size()> open{};
    if (letters.empty() || std::ranges::count(letters, 'k') > 1)
        return false;
    for (std::size_t at = 0; at < letters.size(); ++at) {
        const auto type = pieceTypeOf(toUpper(letters[at]));
        if (!type)
            return false;
        if (type == PieceType::King)
            continue;
        const auto kind =
            static_cast<std::size_t>(std::ranges::find(talliedKinds, *type) - talliedKinds.begin());
        if (letters.substr(at + 1).starts_with('*')) {
            open[kind] = true;
            ++at;
        } else {
            ++least[kind];
        }
    }
    for (std::size_t kind = 0; kind < talliedKinds.size(); ++kind) {
        wanted |= tally(least[kind], kind);
        mask |= tally(open[kind] ? least[kind] : tallyBits, kind);
    }
    return std::ranges::max(least) < tallyBits;
}

} // namespace

TraitBits bitsOf(const Position& position, Trait trait) {
    TraitBits bits{};
    for (const Color side : bothColors) {
        if (trait == Trait::Pawns)
            bits[side] = std::bit_cast<std::uint64_t>(position.pieces(side, PieceType::Pawn));
        else
            for (std::size_t kind = 0; kind < talliedKinds.size(); ++kind)
                bits[side] |= tally(position.pieces(side, talliedKinds[kind]).count(), kind);
    }
    return bits;
}

std::optional<TraitPattern> materialIn(std::string_view text) {
    std::string letters = lowered(plainSpelling(text));
    std::erase_if(letters, [](char c) { return isSpace(c) || c == '+' || c == '.'; });
    const std::size_t divide = letters.find_first_of("-v");
    if (divide == std::string::npos)
        return std::nullopt;
    const std::size_t second = divide + (letters.compare(divide, 2, "vs") == 0 ? 2 : 1);
    TraitPattern pattern;
    if (!readArmy(letters.substr(0, divide), pattern.mask[Color::White], pattern.wanted[Color::White]) ||
        !readArmy(letters.substr(second), pattern.mask[Color::Black], pattern.wanted[Color::Black]))
        return std::nullopt;
    return pattern;
}

TraitPattern pawnStructureOf(const Position& position) {
    constexpr std::uint64_t pawnRanks = 0x00FFFFFFFFFFFF00;
    return {Trait::Pawns, {{pawnRanks, pawnRanks}}, bitsOf(position, Trait::Pawns)};
}

TraceWriter::TraceWriter(Trait trait)
    : trait_(trait), usual_(bitsOf(Position::initial(), trait)), bits_(usual_) {}

void TraceWriter::start(const Position& position) {
    if (bitsOf(position, trait_) == usual_)
        bytes_ += static_cast<char>(noChange | lastOfMove);
    else
        follow(position);
}

void TraceWriter::follow(const Position& position) {
    const TraitBits now = bitsOf(position, trait_);
    if (now == bits_)
        return;
    for (const Color side : bothColors)
        for (std::uint64_t flipped = now[side] ^ bits_[side]; flipped != 0; flipped &= flipped - 1)
            bytes_ += static_cast<char>(std::countr_zero(flipped) + (side == Color::White ? 0 : 64));
    bytes_.back() = static_cast<char>(static_cast<unsigned char>(bytes_.back()) | lastOfMove);
    bits_ = now;
}

void TraceWriter::endGame() {
    bytes_ += static_cast<char>(endOfGame);
    bits_ = usual_;
}

std::string TraceWriter::take() {
    return std::exchange(bytes_, {});
}

std::vector<std::uint32_t> gamesFitting(std::string_view trace, const TraitPattern& pattern) {
    // Only what differs from the pattern is followed, so a fit is two words of zeros.
    const TraitBits usual = bitsOf(Position::initial(), pattern.trait);
    std::array<std::uint64_t, 2> start{};
    std::array<std::array<std::uint64_t, 2>, 256> flips{};
    for (const Color side : bothColors) {
        const auto half = static_cast<std::size_t>(side == Color::Black);
        start[half] = (usual[side] ^ pattern.wanted[side]) & pattern.mask[side];
        for (std::size_t bit = 0; bit < 64; ++bit)
            for (const std::size_t flag : {0U, lastOfMove})
                flips[flag + 64 * half + bit][half] = std::uint64_t{1} << bit & pattern.mask[side];
    }
    std::vector<std::uint32_t> games;
    std::uint32_t game = 0;
    std::uint64_t white = start[0];
    std::uint64_t black = start[1];
    bool fits = false;
    for (const char letter : trace) {
        const auto byte = static_cast<unsigned char>(letter);
        white ^= flips[byte][0];
        black ^= flips[byte][1];
        fits |= (white | black | (~byte & lastOfMove)) == 0;
        if (byte != endOfGame)
            continue;
        if (fits)
            games.push_back(game);
        ++game;
        white = start[0];
        black = start[1];
        fits = false;
    }
    return games;
}

} // namespace sightline
