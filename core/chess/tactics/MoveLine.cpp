#include "chess/tactics/MoveLine.h"

#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"

namespace sightline {

MoveLine::MoveLine(const Position& start, std::vector<Move> moves) : moves_(std::move(moves)) {
    positions_.reserve(moves_.size() + 1);
    positions_.push_back(start);
    for (const Move each : moves_)
        positions_.push_back(positions_.back().after(each));
}

MoveLine MoveLine::untilQuiet(const Position& start, std::vector<Move> moves) {
    MoveLine line(start, std::move(moves));
    while (const auto capture = richestCapture(line.positions_.back())) {
        line.moves_.push_back(capture->move);
        line.positions_.push_back(line.positions_.back().after(capture->move));
    }
    return line;
}

Move MoveLine::move(int ply) const {
    assert(ply >= 0 && ply < size());
    return moves_[static_cast<std::size_t>(ply)];
}

const Position& MoveLine::position(int ply) const {
    assert(ply >= 0 && ply <= size());
    return positions_[static_cast<std::size_t>(ply)];
}

std::vector<Move> MoveLine::movesUntil(int ply) const {
    assert(ply >= 0 && ply <= size());
    return {moves_.begin(), moves_.begin() + ply};
}

int MoveLine::restAfter(int ply) const {
    while (!isAtRest(ply))
        ++ply;
    return ply;
}

bool MoveLine::endsInMate() const {
    return isCheckmate(positions_.back());
}

Points MoveLine::profitOf(int ply) const {
    int end = ply + 1;
    while (end < size() && move(end).to() == move(ply).to())
        ++end;
    const Color side = position(ply).sideToMove();
    return materialLead(position(end), side) - materialLead(position(ply), side);
}

bool MoveLine::isAtRest(int ply) const {
    return ply == size() || (!position(ply).inCheck() && gainOf(position(ply), move(ply)) == 0);
}

Points MoveLine::restingLead(int ply, Color side) const {
    const Position& now = position(ply);
    const Points lead = materialLead(now, side);
    if (ply < size())
        return lead;
    // The opponent may take anything; `side` only takes back.
    if (now.sideToMove() != side)
        return lead - richestCapture(now).value_or(Capture()).gain;
    return lead + (captures(ply - 1) ? winningsOn(now, move(ply - 1).to()) : 0);
}

std::optional<MoveLine::Gain> MoveLine::firstGain(Color side, Points least, int from, int keptFor) const {
    const Points start = materialLead(position(from), side);
    for (int ply = from; ply < size(); ++ply) {
        if (position(ply).sideToMove() != side || gainOf(position(ply), move(ply)) == 0 ||
            materialLead(position(ply), side) + profitOf(ply) - start < least)
            continue;
        // Taking back may wait for a check or a threat, and is part of the exchange all the same.
        const auto retaken = fallOf(move(ply).to(), ply + 1, std::min(size(), ply + 1 + keptFor));
        const bool isRetaken = retaken && move(retaken->ply).to() == move(ply).to();
        const int end = restAfter((isRetaken ? retaken->ply : ply) + 1);
        Points kept = restingLead(end, side);
        for (int later = end + 1; later <= std::min(size(), ply + 1 + keptFor); ++later)
            if (isAtRest(later))
                kept = std::min(kept, restingLead(later, side));
        if (kept - start < least)
            continue;
        // What falls after the count is reached is no part of this gain.
        const auto counts = [&](int at) { return materialLead(position(at), side) == kept; };
        int first = ply + 1;
        while (first < end && !(counts(first) && move(first).to() != move(first - 1).to()))
            ++first;
        return Gain{ply, first, kept - start};
    }
    return std::nullopt;
}

std::optional<MoveLine::Fall> MoveLine::fallOf(Square square, int from, int until) const {
    for (int ply = from; ply < std::min(until, size()); ++ply) {
        const Move each = move(ply);
        if (captures(ply) && each.captureSquare() == square)
            return Fall{ply, originOf(each.from(), ply, from)};
        if (each.isCastling() && square == each.to())
            square = each.rookDestination();
        else if (!each.isNull() && square == each.from())
            square = each.destination();
    }
    return std::nullopt;
}

Square MoveLine::originOf(Square square, int ply, int from) const {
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

} // namespace sightline
