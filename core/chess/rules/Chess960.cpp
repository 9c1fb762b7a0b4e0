#include "chess/rules/Chess960.h"

#include <utility>

namespace sightline {
namespace {

using HomeRank = std::array<Piece, 8>;

HomeRank whiteHomeRank(int number) {
    HomeRank rank;
    const auto putOnFreeSquare = [&rank](PieceType type, int skipped) {
        for (Piece& piece : rank)
            if (!piece && skipped-- == 0)
                piece = {Color::White, type};
    };
    constexpr std::array<std::pair<int, int>, 10> knightPlaces{
        {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}};
    const auto index = static_cast<std::size_t>(number);
    rank[index % 4 * 2 + 1] = rank[index / 4 % 4 * 2] = {Color::White, PieceType::Bishop};
    putOnFreeSquare(PieceType::Queen, number / 16 % 6);
    putOnFreeSquare(PieceType::Knight, knightPlaces[index / 96].second);
    putOnFreeSquare(PieceType::Knight, knightPlaces[index / 96].first);
    for (const PieceType type : {PieceType::Rook, PieceType::King, PieceType::Rook})
        putOnFreeSquare(type, 0);
    return rank;
}

} // namespace

Setup chess960Setup(int number) {
    Setup setup{.variant = Variant::Chess960};
    int file = 0;
    for (const Piece piece : whiteHomeRank(number)) {
        for (const Color side : bothColors) {
            setup.placement[{file, rankFrom(side, 0)}] = {side, piece.type()};
            setup.placement[{file, rankFrom(side, 1)}] = {side, PieceType::Pawn};
            if (piece.is(PieceType::Rook))
                setup.castlingRooks |= Square(file, rankFrom(side, 0));
        }
        ++file;
    }
    return setup;
}

std::optional<int> chess960Number(const Placement& placement) {
    HomeRank rank;
    for (const Square square : Bitboard::ofRank(0)) {
        if (!placement[square])
            return std::nullopt;
        rank[static_cast<std::size_t>(square)] = placement[square];
    }
    for (int number = 0; number < chess960Count; ++number)
        if (whiteHomeRank(number) == rank && chess960Setup(number).placement == placement)
            return number;
    return std::nullopt;
}

} // namespace sightline
