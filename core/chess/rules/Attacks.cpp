#include "chess/rules/Attacks.h"

#include "chess/rules/Direction.h"

namespace sightline::attack_tables {
namespace {

constexpr Bitboard ray(Square from, Direction direction, Bitboard occupied = {}) {
    Bitboard seen;
    for (auto square = direction.from(from); square; square = direction.from(*square)) {
        seen |= *square;
        if (occupied.has(*square))
            break;
    }
    return seen;
}

constexpr Bitboard bothWays(Square from, Direction direction, Bitboard occupied = {}) {
    return ray(from, direction, occupied) | ray(from, direction.reversed(), occupied);
}

template <class Make>
constexpr auto forEachSquare(Make make) {
    BySquare<decltype(make(Square()))> table;
    for (const Square square : Bitboard::all())
        table[square] = make(square);
    return table;
}

template <std::size_t Count>
constexpr BySquare<Bitboard> steps(const std::array<Direction, Count>& directions) {
    return forEachSquare([&](Square from) {
        Bitboard reached;
        for (const Direction direction : directions)
            reached |= ray(from, direction, Bitboard::all());
        return reached;
    });
}

constexpr BySquare<Line> lines(Direction direction) {
    constexpr std::uint64_t bFile = Bitboard::ofFile(1).bits();
    constexpr std::uint64_t c2ToH7 = 0x0080402010080400ULL;
    const bool vertical = direction.files == 0;
    const Bitboard ends =
        vertical ? Bitboard::ofRank(0) | Bitboard::ofRank(7) : Bitboard::ofFile(0) | Bitboard::ofFile(7);
    return forEachSquare([&](Square from) {
        Line line{(bothWays(from, direction) - ends).bits(), vertical ? c2ToH7 >> from.file() : bFile};
        std::uint64_t subset = 0;
        do {
            line.attacks[line.indexOf(Bitboard(subset))] = bothWays(from, direction, Bitboard(subset));
            subset = (subset - line.inner) & line.inner;
        } while (subset != 0);
        return line;
    });
}

template <class Make>
constexpr BySquare<BySquare<Bitboard>> forAlignedPairs(Make make) {
    return forEachSquare([&](Square from) {
        BySquare<Bitboard> row;
        for (const Direction direction : rayDirections)
            for (const Square to : ray(from, direction))
                row[to] = make(from, direction, to);
        return row;
    });
}

} // namespace

constexpr BySquare<Line> ranks = lines({1, 0});
constexpr BySquare<Line> files = lines({0, 1});
constexpr BySquare<Line> diagonals = lines({1, 1});
constexpr BySquare<Line> antidiagonals = lines({1, -1});

constexpr BySquare<Bitboard> knight = steps(leapDirections);
constexpr BySquare<Bitboard> king = steps(rayDirections);
constexpr ByColor<BySquare<Bitboard>> pawn{
    {steps(pawnCaptureDirections(Color::White)), steps(pawnCaptureDirections(Color::Black))}};

constexpr BySquare<Bitboard> bishopRays =
    forEachSquare([](Square from) { return diagonals[from]({}) | antidiagonals[from]({}); });
constexpr BySquare<Bitboard> rookRays =
    forEachSquare([](Square from) { return ranks[from]({}) | files[from]({}); });

constexpr BySquare<BySquare<Bitboard>> between = forAlignedPairs(
    [](Square from, Direction direction, Square to) { return ray(from, direction, to) - to; });
constexpr BySquare<BySquare<Bitboard>> through = forAlignedPairs(
    [](Square from, Direction direction, Square) { return bothWays(from, direction) | from; });

} // namespace sightline::attack_tables
