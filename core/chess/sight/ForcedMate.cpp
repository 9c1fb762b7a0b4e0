#include "chess/sight/ForcedMate.h"

#include "chess/rules/MoveGen.h"

#include <algorithm>

namespace sightline {
namespace {

class MateSearch {
public:
    enum class Opener : std::uint8_t { Check, AnyMove };

    /// Deepens until it finds a mate or has tried all the moves that it may.
    static bool finds(const Position& position, Opener opener) {
        constexpr int longestMate = 10;
        MateSearch search;
        for (int moves = 1; moves <= longestMate && search.movesLeft_ > 0; ++moves)
            if (search.attackerWins(position, moves, opener))
                return true;
        return false;
    }

private:
    bool attackerWins(const Position& position, int moves, Opener opener) {
        const MoveList tries = legalMoves(position);
        movesLeft_ -= static_cast<int>(tries.size());
        return movesLeft_ > 0 && std::any_of(tries.begin(), tries.end(), [&](Move move) {
                   const Position after = position.after(move);
                   return (opener == Opener::AnyMove || after.inCheck()) && defenderLoses(after, moves - 1);
               });
    }

    bool defenderLoses(const Position& position, int moves) {
        const MoveList replies = legalMoves(position);
        if (replies.empty())
            return position.inCheck();
        return moves > 0 && std::all_of(replies.begin(), replies.end(), [&](Move reply) {
                   return attackerWins(position.after(reply), moves, Opener::Check);
               });
    }

    int movesLeft_ = 100'000;
};

} // namespace

bool canForceMate(const Position& position) {
    return MateSearch::finds(position, MateSearch::Opener::Check) ||
           MateSearch::finds(position, MateSearch::Opener::AnyMove);
}

} // namespace sightline
