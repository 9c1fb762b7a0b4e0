#include "teach/puzzles/Scout.h"

#include "chess/rules/MoveGen.h"
#include "chess/sight/Exchange.h"
#include "engine/search/StaticExchange.h"
#include "teach/puzzles/Solution.h"

#include <algorithm>

namespace sightline {
namespace {

/// With more than this in hand, too many moves win.
constexpr Points mostLeadForPuzzle = 2;

/// Counted before the opponent's move as well, so that taking back is no gain.
Points leadAtStake(const PlayedLine& game, int ply) {
    const Color solver = game.position(ply).sideToMove();
    return std::max(materialLead(game.position(ply - 1), solver), materialLead(game.position(ply), solver));
}

bool forcesReply(const PlayedLine& game, int ply) {
    return game.position(ply + 1).inCheck() || gainOf(game.position(ply), game.move(ply)) > 0;
}

bool checksToMate(const PlayedLine& game, int ply) {
    constexpr int longestMate = 9;
    const int plies = game.size() - ply;
    if (plies % 2 == 0 || plies > longestMate || !game.endsInMate())
        return false;
    for (int later = ply; later < game.size(); later += 2)
        if (!forcesReply(game, later))
            return false;
    return true;
}

/// Within three moves, of which all but the first are forcing, and for good.
bool winsMaterial(const PlayedLine& game, int ply, Points wanted) {
    const Color solver = game.position(ply).sideToMove();
    const auto holdsAt = [&](int later) {
        return materialLead(game.position(std::min(later, game.size())), solver) >= wanted;
    };
    for (int strike = ply; strike < std::min(ply + 5, game.size()); strike += 2) {
        if (strike > ply && !forcesReply(game, strike))
            return false;
        if (holdsAt(strike + 1) && holdsAt(strike + 2) && holdsAt(strike + 4))
            return true;
    }
    return false;
}

bool canMate(const Position& position) {
    const MoveList moves = legalMoves(position);
    return std::ranges::any_of(moves, [&](Move move) { return isCheckmate(position.after(move)); });
}

/// Whether the side to move can reach a lead of `wanted`, or mate.
class ForcingSearch {
public:
    /// The first move of a win with at most `depth` forcing moves before the captures.
    static std::optional<Move> winningMove(const Position& position, Points lead, Points wanted, int depth,
                                           bool first) {
        const Bitboard guarded =
            allPawnAttacks(!position.sideToMove(), position.pieces(!position.sideToMove(), PieceType::Pawn));
        for (const Move move : legalMoves(position)) {
            const Points gain = gainOf(position, move);
            const Position next = position.after(move);
            const bool checks = next.inCheck();
            const bool forces =
                checks || gain > 0 || (first && !guarded.has(move.to()) && threatens(position, next, move));
            if (forces && everyReplyLoses(next, lead + gain, wanted, depth - 1, checks))
                return move;
        }
        return std::nullopt;
    }

    /// By captures alone.
    static bool takes(const Position& position, Points lead, Points wanted, int plies = 4) {
        if (lead >= wanted)
            return countLegalMoves(position) > 0;
        if (plies == 0)
            return false;
        for (const Move move : legalMoves(position)) {
            const Points reached = lead + gainOf(position, move);
            if (reached >= wanted && !takes(position.after(move), -reached, 1 - wanted, plies - 1))
                return true;
        }
        return false;
    }

private:
    /// The moved piece attacks something, or has opened a line, or is a pawn about to promote.
    static bool threatens(const Position& before, const Position& next, Move move) {
        const Color us = before.sideToMove();
        const Bitboard prey = next.pieces(!us) - next.pieces(PieceType::Pawn);
        const Square landing = move.destination();
        if (next.at(landing).is(PieceType::Pawn) && landing.rank() == rankFrom(us, 6))
            return true;
        if (attacksOf(next.at(landing), landing, next.occupied()) & prey)
            return engine::exchangeYields(before, move, 0);
        const Bitboard diagonals = bishopAttacks(move.from(), next.occupied());
        const Bitboard straights = rookAttacks(move.from(), next.occupied());
        const Bitboard sliders =
            ((diagonals & next.diagonalSliders()) | (straights & next.straightSliders())) & next.pieces(us);
        for (const Square slider : sliders - landing)
            if ((diagonals | straights) & prey & lineThrough(slider, move.from()))
                return true;
        return false;
    }

    static bool everyReplyLoses(const Position& position, Points lead, Points wanted, int depth,
                                bool inCheck) {
        MoveList replies = legalMoves(position);
        if (replies.empty())
            return inCheck;
        // The greediest reply most often refutes.
        const auto greed = [&](Move move) { return gainOf(position, move); };
        std::iter_swap(replies.begin(), std::ranges::max_element(replies, {}, greed));
        for (const Move reply : replies) {
            const Position next = position.after(reply);
            const Points left = lead - gainOf(position, reply);
            if (takes(next, left, wanted))
                continue;
            const bool wins = depth > 0 ? winningMove(next, left, wanted, depth, false).has_value()
                                        : inCheck && canMate(next);
            if (!wins)
                return false;
        }
        return true;
    }
};

} // namespace

std::vector<Prospect> prospectsIn(const PlayedLine& game) {
    constexpr int deepestSearch = 2;
    std::vector<Prospect> prospects;
    // A chance that both players overlook for several moves is one puzzle.
    ByColor<Move> lastFound;
    for (int ply = 1; ply <= game.size(); ++ply) {
        const Points stake = leadAtStake(game, ply);
        if (stake > mostLeadForPuzzle)
            continue;
        const Position& position = game.position(ply);
        const Points lead = materialLead(position, position.sideToMove());
        const Points wanted = std::max(stake + 2, 0);
        if (canMate(position) || ForcingSearch::takes(position, lead, wanted)) {
            prospects.push_back({ply, 0});
            continue;
        }
        std::optional<Move> found;
        int depth = 0;
        while (!found && depth < deepestSearch)
            found = ForcingSearch::winningMove(position, lead, wanted, ++depth, true);
        if (found && *found != lastFound[position.sideToMove()])
            prospects.push_back({ply, depth});
        else if (!found && (checksToMate(game, ply) || winsMaterial(game, ply, wanted)))
            prospects.push_back({ply, deepestSearch + 1});
        lastFound[position.sideToMove()] = found.value_or(Move());
    }
    return prospects;
}

} // namespace sightline
