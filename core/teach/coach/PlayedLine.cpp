#include "teach/coach/PlayedLine.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "chess/rules/Status.h"
#include "teach/coach/Patterns.h"

#include <cassert>

namespace sightline {
namespace {

/// Nobody follows an explanation further, and the far end of an engine's line is its least certain part.
constexpr int longestHarvest = 14;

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

/// The least lead that `side` has after its next moves, so that what is taken back is not counted.
Points PlayedLine::keptLeadAfter(int ply, Color side) const {
    const auto leadAfter = [&](int own) { return leadAt(std::min(own + 1, size()), side); };
    Points kept = leadAt(ply, side) + profitOf(ply);
    for (int own = ply + 2; own <= ply + 6; own += 2) {
        const bool inLine = own < size();
        // A check, given or answered, only puts off taking back.
        const bool putsOff = inLine && (checks(own) || position(own).inCheck());
        kept = std::min(kept, putsOff ? std::max(leadAfter(own), leadAfter(own + 2)) : leadAfter(own));
        if (own == ply + 4 && (!inLine || !captures(own)))
            break;
    }
    return kept;
}

/// A harvest ends with what is given in return, if that comes soon.
int PlayedLine::endOfHarvest(int capture, Points lead) const {
    const Color side = position(capture).sideToMove();
    int settled = capture + 1;
    while (settled < size() && move(settled).to() == move(capture).to())
        ++settled;
    for (int end = settled; end <= std::min(size(), capture + 4); ++end)
        if (leadAt(end, side) == lead)
            return end;
    return settled;
}

std::vector<PlayedLine::Harvest> PlayedLine::harvestsOf(Color side, int from, Points stake) const {
    const Points start = leadAt(from, side);
    std::vector<Harvest> harvests;
    Points most = 0;
    for (int ply = from; ply < std::min(size(), from + longestHarvest); ++ply) {
        if (position(ply).sideToMove() != side || gainOf(position(ply), move(ply)) == 0)
            continue;
        if (const Points lead = keptLeadAfter(ply, side); lead - start > most) {
            most = lead - start;
            harvests.push_back({endOfHarvest(ply, lead), most});
        }
    }
    const auto fair = std::ranges::find_if(harvests, [whole = std::min(most, stake)](Harvest each) {
        return each.gain >= pointsOf(PieceType::Knight) || 5 * each.gain >= 2 * whole;
    });
    if (fair != harvests.end())
        std::rotate(harvests.begin(), fair, fair + 1);
    return harvests;
}

Points PlayedLine::gainFor(Color side) const {
    const std::vector<Harvest> harvests = harvestsOf(side);
    return harvests.empty() ? 0 : harvests.front().gain;
}

Points PlayedLine::outcomeFor(Color side) const {
    int ply = std::min(size(), longestHarvest - 4);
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

bool PlayedLine::movesPiece(Square square, int from, int until) const {
    return std::ranges::any_of(moves(from, until), [square](Move each) { return each.from() == square; });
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

std::string PlayedLine::spoilsOf(Color side, int from, Harvest harvest) const {
    const Points shown = leadAt(harvest.plies, side) - leadAt(from, side);
    // The moves may end before a piece is taken back.
    const Position& end = position(harvest.plies);
    const auto retake =
        end.sideToMove() != side ? bestCapture(end, move(harvest.plies - 1).to()) : std::nullopt;
    const bool owes = shown > harvest.gain && retake && retake->gain > 1;
    const bool settled = shown > 0 && shown - harvest.gain < pointsOf(PieceType::Knight) && !owes;
    std::string points = phrase("%1 of material", pointsInWords(settled ? shown : harvest.gain));
    if (!settled)
        return points;
    ByPieceType<int> taken;
    std::optional<PieceType> firstMinor;
    for (int ply = from; ply < harvest.plies; ++ply) {
        if (move(ply).isPromotion())
            return points;
        const Piece victim = position(ply).captured(move(ply));
        if (!victim)
            continue;
        taken[victim.type()] += victim.is(side) ? -1 : 1;
        if (!firstMinor && victim.is(!side) && pointsOf(victim.type()) == pointsOf(PieceType::Knight))
            firstMinor = victim.type();
    }
    int& knights = taken[PieceType::Knight];
    int& bishops = taken[PieceType::Bishop];
    while (knights * bishops < 0) {
        bishops += knights > 0 ? 1 : -1;
        knights += knights > 0 ? -1 : 1;
    }
    // The piece that is won is the first to fall; those after it are traded.
    if (firstMinor && knights + bishops == 1 && taken[*firstMinor] == 0)
        std::swap(knights, bishops);
    if (std::ranges::count(taken.values, 0) < 3)
        return points;
    ByPieceType<int> given;
    for (const PieceType type : allPieceTypes)
        given[type] = -taken[type];
    const std::string price = piecesInWords(given);
    return price.empty() ? piecesInWords(taken) : phrase("%1 for %2", piecesInWords(taken), price);
}

} // namespace sightline
