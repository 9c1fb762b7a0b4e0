#include "coach/PlayedLine.h"

#include "notation/MoveWriter.h"
#include "notation/Names.h"
#include "notation/Phrase.h"
#include "rules/MoveGen.h"
#include "rules/Status.h"
#include "sight/Exchange.h"

namespace sightline {
namespace {

/// Nobody follows an explanation further, and the far end of an engine's line is its least certain part.
constexpr int longestHarvest = 10;
constexpr int pliesToKeep = 4;

Points bestCaptureGain(const Position& position) {
    Points best = 0;
    const Color prey = !position.sideToMove();
    for (const Square target : position.pieces(prey) - position.king(prey))
        best = std::max(best, bestCapture(position, target).value_or(Capture()).gain);
    return best;
}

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

bool PlayedLine::endsInMate() const {
    return isCheckmate(positions_.back());
}

Points PlayedLine::gainAt(int ply, Color side) const {
    const auto lead = [side](const Position& at) { return materialOf(at, side) - materialOf(at, !side); };
    return lead(position(ply)) - lead(position(0));
}

/// None in the middle of an exchange or of a check. Where the line stops short, the other side may take back.
std::optional<Points> PlayedLine::settledGainAt(int ply, Color side) const {
    const Position& at = position(ply);
    if (at.sideToMove() == side) {
        const bool goesOn = ply < size() && gainOf(at, move(ply)) > 0;
        return goesOn || at.inCheck() ? std::nullopt : std::optional(gainAt(ply, side));
    }
    return ply == size() ? std::optional(gainAt(ply, side) - bestCaptureGain(at)) : std::nullopt;
}

std::optional<PlayedLine::Harvest> PlayedLine::harvestOf(Color side) const {
    for (int ply = 1; ply <= std::min(size(), longestHarvest + 1); ++ply) {
        const Points gain = gainAt(ply, side);
        if (gain <= 0 || settledGainAt(ply, side) != gain)
            continue;
        // A pawn more or less later on is another story; a piece is the same one, not yet finished.
        bool kept = true;
        for (int later = ply + 1; later <= std::min(size(), ply + pliesToKeep); ++later) {
            const Points then = settledGainAt(later, side).value_or(gain);
            kept = kept && then > 0 && then >= gain - 1 && (gain > 2 || then <= gain + 1);
        }
        if (!kept)
            continue;
        int end = ply;
        while (gainOf(position(end - 1), move(end - 1)) == 0)
            --end;
        return Harvest{end, gain};
    }
    return std::nullopt;
}

std::optional<PlayedLine::Fall> PlayedLine::fallOf(Square square, int from, int until) const {
    for (int ply = from; ply < std::min(until, size()); ++ply) {
        if (position(ply).captured(move(ply)) && move(ply).captureSquare() == square) {
            Square captor = move(ply).from();
            for (int back = ply - 2; back >= from; back -= 2)
                captor = move(back).destination() == captor ? move(back).from() : captor;
            return Fall{ply, captor};
        }
        square = squareAfter(square, move(ply));
    }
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

std::string PlayedLine::spoilsOf(Color side, int plies) const {
    ByPieceType<int> taken;
    for (int ply = 0; ply < plies; ++ply) {
        if (move(ply).isPromotion())
            return phrase("%1 of material", pointsInWords(gainAt(plies, side)));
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
