#include "coach/PlayedLine.h"

#include "coach/Patterns.h"
#include "notation/MoveWriter.h"
#include "notation/Names.h"
#include "notation/Phrase.h"
#include "rules/MoveGen.h"
#include "rules/Status.h"

#include <cassert>

namespace sightline {
namespace {

/// Nobody follows an explanation further, and the far end of an engine's line is its least certain part.
constexpr int longestHarvest = 13;
constexpr int pliesToKeep = 4;

Square squareAfter(Square square, Move move) {
    if (move.isCastling() && square == move.to())
        return move.rookDestination();
    return !move.isNull() && square == move.from() ? move.destination() : square;
}

std::string piecesInWords(const ByPieceType<int>& counts) {
    std::vector<std::string> items;
    for (const PieceType type :
         {PieceType::Queen, PieceType::Rook, PieceType::Bishop, PieceType::Knight, PieceType::Pawn}) {
        if (counts[type] == 1)
            items.push_back(type == PieceType::Queen ? phrase("the queen") : phrase("a %1", nameOf(type)));
        else if (counts[type] > 1)
            items.push_back(phrase("%1 %2s", std::to_string(counts[type]), nameOf(type)));
    }
    return listOf(items);
}

} // namespace

PlayedLine::PlayedLine(const Position& start, std::vector<Move> moves)
    : moves_(std::move(moves)), positions_{start} {
    for (const Move each : moves_)
        positions_.push_back(positions_.back().after(each));
}

PlayedLine PlayedLine::untilQuiet(const Position& start, std::vector<Move> moves) {
    PlayedLine line(start, std::move(moves));
    while (const auto capture = richestCapture(line.positions_.back())) {
        line.moves_.push_back(capture->move);
        line.positions_.push_back(line.positions_.back().after(capture->move));
    }
    return line;
}

Move PlayedLine::move(int ply) const {
    assert(ply >= 0 && ply < size());
    return moves_[static_cast<std::size_t>(ply)];
}

const Position& PlayedLine::position(int ply) const {
    assert(ply >= 0 && ply <= size());
    return positions_[static_cast<std::size_t>(ply)];
}

std::vector<Move> PlayedLine::moves(int from, int until) const {
    assert(from >= 0 && from <= std::min(until, size()));
    return {moves_.begin() + from, moves_.begin() + std::min(until, size())};
}

bool PlayedLine::endsInMate() const {
    return isCheckmate(positions_.back());
}

Points PlayedLine::leadAt(int ply, Color side) const {
    return materialOf(position(ply), side) - materialOf(position(ply), !side);
}

/// None until the other side has had its answer, and none in the middle of an exchange or of a check.
std::optional<Points> PlayedLine::settledLeadAt(int ply, Color side) const {
    const Position& at = position(ply);
    const bool settled =
        ply == size() || (at.sideToMove() == side && !at.inCheck() && gainOf(at, move(ply)) == 0);
    return settled ? std::optional(leadAt(ply, side)) : std::nullopt;
}

/// A pawn that is lost again later on is another story.
std::optional<Points> PlayedLine::keptLeadAt(int ply, Color side) const {
    const auto lead = settledLeadAt(ply, side);
    if (!lead)
        return std::nullopt;
    for (int later = ply + 1; later <= std::min(size(), ply + pliesToKeep); ++later)
        if (settledLeadAt(later, side).value_or(*lead) < *lead - 1)
            return std::nullopt;
    return lead;
}

/// The earliest gain that is a fair part of all that is won: what falls afterwards is a consequence.
std::optional<PlayedLine::Harvest> PlayedLine::harvestOf(Color side, int from) const {
    const Points start = leadAt(from, side);
    std::vector<Harvest> gains;
    for (int ply = from + 1; ply <= std::min(size(), from + longestHarvest); ++ply) {
        const Points gain = keptLeadAt(ply, side).value_or(start) - start;
        const int later = std::min(size(), ply + pliesToKeep);
        const bool returned = gain == 1 && settledLeadAt(later, side).value_or(start + 1) <= start;
        if (gain > 0 && !returned)
            gains.push_back({ply, gain});
    }
    if (gains.empty())
        return std::nullopt;
    const Points most = std::ranges::max(gains, {}, &Harvest::gain).gain;
    Harvest harvest =
        *std::ranges::find_if(gains, [most](Harvest each) { return 5 * each.gain >= 2 * most; });
    while (gainOf(position(harvest.plies - 1), move(harvest.plies - 1)) == 0)
        --harvest.plies;
    return harvest;
}

Points PlayedLine::outcomeFor(Color side) const {
    int ply = std::min(size(), longestHarvest - 3);
    while (ply < size() && (captures(ply) || position(ply).inCheck() || captures(ply - 1)))
        ++ply;
    return leadAt(ply, side) - leadAt(0, side);
}

Points PlayedLine::profitOf(int ply) const {
    int end = ply + 1;
    while (end < size() && move(end).to() == move(ply).to())
        ++end;
    const Color side = position(ply).sideToMove();
    return leadAt(end, side) - leadAt(ply, side);
}

std::optional<PlayedLine::Fall> PlayedLine::fallOf(Square square, int from, int until) const {
    for (int ply = from; ply < std::min(until, size()); ++ply) {
        if (captures(ply) && move(ply).captureSquare() == square)
            return Fall{ply, originOf(move(ply).from(), ply, from)};
        square = squareAfter(square, move(ply));
    }
    return std::nullopt;
}

Square PlayedLine::originOf(Square square, int ply, int from) const {
    const Color owner = position(ply).at(square).color();
    for (int back = ply - 1; back >= from; --back) {
        const Move earlier = move(back);
        if (position(back).sideToMove() != owner || earlier.isNull())
            continue;
        if (earlier.destination() == square)
            square = earlier.from();
        else if (earlier.isCastling() && earlier.rookDestination() == square)
            square = earlier.to();
    }
    return square;
}

std::optional<int> PlayedLine::promotionBy(Color side, int until) const {
    for (int ply = 0; ply < std::min(until, size()); ++ply)
        if (move(ply).isPromotion() && position(ply).sideToMove() == side)
            return ply;
    return std::nullopt;
}

std::string PlayedLine::text(int from, int until) const {
    std::string words;
    for (int ply = from; ply < std::min(until, size()); ++ply) {
        words += ply == from ? "" : " ";
        if (ply == from || position(ply).sideToMove() == Color::White)
            words += moveNumberOf(position(ply)) + ' ';
        words += localSanOf(position(ply), move(ply));
    }
    return words;
}

std::string PlayedLine::spoilsOf(Color side, int from, int until) const {
    ByPieceType<int> taken;
    for (int ply = from; ply < until; ++ply) {
        if (move(ply).isPromotion())
            return phrase("%1 of material", pointsInWords(leadAt(until, side) - leadAt(from, side)));
        if (const Piece victim = position(ply).captured(move(ply)))
            taken[victim.type()] += victim.is(side) ? -1 : 1;
    }
    int& knights = taken[PieceType::Knight];
    int& bishops = taken[PieceType::Bishop];
    while (knights * bishops < 0) {
        bishops += knights > 0 ? 1 : -1;
        knights += knights > 0 ? -1 : 1;
    }
    ByPieceType<int> given;
    for (const PieceType type : allPieceTypes)
        given[type] = -taken[type];
    const std::string price = piecesInWords(given);
    return price.empty() ? piecesInWords(taken) : phrase("%1 for %2", piecesInWords(taken), price);
}

} // namespace sightline
