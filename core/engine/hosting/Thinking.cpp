#include "engine/hosting/Thinking.h"

#include "chess/notation/MoveReader.h"
#include "chess/notation/Text.h"
#include "chess/rules/MoveGen.h"

#include <span>

namespace sightline {
namespace {

using Words = std::span<const std::string_view>;

constexpr std::size_t longestVariation = 64;
constexpr int largestScore = 2'000'000;
/// In moves. No tablebase knows of one as long, so a line that claims more is a fault of its engine.
constexpr int longestMate = 1000;

std::optional<int> numberOf(std::string_view word) {
    const auto number = integerOf(word.starts_with('+') ? word.substr(1) : word);
    return number ? std::optional(std::clamp(*number, -largestScore, largestScore)) : std::nullopt;
}

std::optional<int> numberAfter(Words words, std::string_view key) {
    const auto found = std::ranges::find(words, key);
    return words.end() - found > 1 ? numberOf(found[1]) : std::nullopt;
}

struct Variation {
    std::vector<Move> moves;
    bool mates = false;
};

Variation readVariation(Position position, Words words) {
    std::vector<Move> moves;
    for (const std::string_view word : words) {
        if (word.find_first_not_of("0123456789.") == std::string_view::npos)
            continue;
        const auto move = readEngineMove(position, word);
        if (!move || moves.size() == longestVariation)
            break;
        moves.push_back(*move);
        position.play(*move);
    }
    return {std::move(moves), isCheckmate(position)};
}

/// The specification counts moves up from 100000. Most engines count plies down from a number of their own.
EngineScore xboardScore(int score, const Variation& variation) {
    const int size = std::abs(score);
    const auto mateIn = [score](int moves) {
        return EngineScore{EngineScore::Unit::MovesToMate, score < 0 ? -moves : moves};
    };
    if (size > 100'000 && size < 100'000 + longestMate)
        return mateIn(size - 100'000);
    for (const int mate : {10'000, 30'000, 32'000, 32'767, 100'000, 1'000'000})
        if (size < mate && size > mate - 200)
            return mateIn(((variation.mates ? static_cast<int>(variation.moves.size()) : mate - size) + 1) /
                          2);
    return {EngineScore::Unit::Centipawns, score};
}

} // namespace

int EngineScore::worth() const {
    if (!isMate())
        return value;
    return (value > 0 ? 3 : -3) * largestScore - value;
}

std::optional<Move> readEngineMove(const Position& position, std::string_view text) {
    std::string bare(text);
    std::erase_if(bare, [](char c) { return c == '<' || c == '>'; });
    auto move = readMove(position, bare);
    if (!move && move.error() == MoveError::PromotionMissing)
        move = readMove(position, bare + 'q');
    return move ? std::optional(*move) : std::nullopt;
}

bool mergeUciThinking(EngineLines& lines, const Position& position, std::string_view output, int wanted) {
    const auto all = wordsOf(output.substr(0, output.find(" string ")));
    const auto pv = std::ranges::find(all, "pv");
    const auto mate = numberAfter(all, "mate");
    const auto centipawns = numberAfter(all, "cp");
    const int rank = numberAfter(all, "multipv").value_or(1) - 1;
    if (pv == all.end() || all.front() != "info" || (!mate && !centipawns) || rank < 0 || rank >= wanted)
        return false;
    if (mate && std::abs(*mate) >= longestMate)
        return false;
    // A bound is a guess on the way to a score, with a stump for a variation.
    if (rank < std::ssize(lines) && output.find("erbound") != std::string_view::npos)
        return false;
    EngineLine line{mate ? EngineScore{EngineScore::Unit::MovesToMate, *mate}
                         : EngineScore{EngineScore::Unit::Centipawns, *centipawns},
                    numberAfter(all, "depth").value_or(0),
                    readVariation(position, {pv + 1, all.end()}).moves};
    if (line.moves.empty())
        return false;
    // A move that changes rank trades places, so that it is never listed twice.
    auto same =
        std::ranges::find(lines, line.moves.front(), [](const EngineLine& old) { return old.moves.front(); });
    if (same == lines.end() && rank >= std::ssize(lines))
        same = lines.emplace(lines.end());
    const auto place = lines.begin() + std::min<std::ptrdiff_t>(rank, std::ssize(lines) - 1);
    if (same != lines.end())
        std::iter_swap(same, place);
    *place = std::move(line);
    return true;
}

bool mergeXBoardThinking(EngineLines& lines, const Position& position, std::string_view output, int wanted,
                         std::optional<Color> scoredFor) {
    // Depth, score, time and nodes come first. The depth may carry a mark, as in "9." or "9&".
    const auto all = wordsOf(output);
    if (all.size() < 5 || !isDigit(all[2].front()) || !isDigit(all[3].front()))
        return false;
    const auto depth = numberOf(all[0].substr(0, all[0].find_first_not_of("0123456789")));
    const auto score = numberOf(all[1]);
    if (!depth || !score)
        return false;
    const Variation variation = readVariation(position, Words(all).subspan(4));
    if (variation.moves.empty())
        return false;
    // The protocol has no ranks: the deepest lines come first, and of those the best.
    std::erase_if(lines, [&](const EngineLine& old) {
        return wanted == 1 || old.moves.front() == variation.moves.front();
    });
    const int own = scoredFor == !position.sideToMove() ? -*score : *score;
    lines.insert(lines.begin(), {xboardScore(own, variation), *depth, variation.moves});
    std::ranges::stable_sort(lines, std::greater(), [](const EngineLine& line) {
        return std::pair(line.depth, line.score.worth());
    });
    if (std::ssize(lines) > wanted)
        lines.pop_back();
    return true;
}

} // namespace sightline
