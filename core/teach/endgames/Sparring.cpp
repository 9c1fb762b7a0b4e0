#include "teach/endgames/Sparring.h"

#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/ForcingSearch.h"
#include "teach/coach/Chances.h"
#include "teach/coach/Structure.h"

#include <algorithm>

namespace sightline {
namespace {

/// Above this the defender may hold, and the attacker may win: then the engine knows best.
constexpr Chances hopeOfADraw = 40;
constexpr Chances hopeOfAWin = 64;

/// What the move takes, less what it lets the learner win with one forcing move.
Points materialAfter(const Position& position, Move move) {
    constexpr int budget = 5'000;
    const auto win = ForcingSearch(budget).win(position.after(move), {.moves = 1});
    return gainOf(position, move) - (win ? win->points : 0);
}

/// How free the king of the side to move is. A square counts for more the further it is from the other king.
int freedomOfKing(const Position& position) {
    const Color side = position.sideToMove();
    int freedom = 0;
    for (const Move move : legalMoves(position))
        if (move.from() == position.king(side))
            freedom += stepsBetween(move.to(), position.king(!side));
    return freedom;
}

int stepsToPawns(const Position& position, Color side) {
    int steps = 0;
    for (const Square pawn : position.pieces(PieceType::Pawn))
        steps += stepsBetween(position.king(side), pawn);
    return steps;
}

/// The engine's choice wins a tie.
template <class Appeal>
Move mostAppealing(const Position& position, Move enginesChoice, const Appeal& appeal) {
    Move best = enginesChoice;
    auto bestAppeal = appeal(best);
    for (const Move move : legalMoves(position)) {
        if (const auto found = appeal(move); found > bestAppeal) {
            best = move;
            bestAppeal = found;
        }
    }
    return best;
}

} // namespace

Move stubbornDefence(const Line& line, const Opinion& engine) {
    if (chancesOf(engine.score) >= hopeOfADraw)
        return engine.line.front();
    const Position& position = line.position();
    return mostAppealing(position, engine.line.front(), [&position](Move move) {
        const Position next = position.after(move);
        // A safe check comes first, even if it is the one that lets the learner build a shelter.
        const Points atOnce = gainOf(position, move) - richestCapture(next).value_or(Capture()).gain;
        return std::tuple(atOnce, next.inCheck(), materialAfter(position, move), -freedomOfKing(next),
                          -stepsToPawns(next, position.sideToMove()));
    });
}

Move testingAttack(const Line& line, const Opinion& engine) {
    // An engine may count a bishop that cannot win, so it is believed only when it sees the end.
    const Position& position = line.position();
    const bool countsMaterial = !position.pieces(!position.sideToMove()).several() && !engine.score.isMate();
    if (chancesOf(engine.score) >= hopeOfAWin && !countsMaterial)
        return engine.line.front();
    return mostAppealing(position, engine.line.front(), [&](Move move) {
        const Position next = position.after(move);
        bool repeats = false;
        for (std::size_t earlier = 0; earlier < line.size(); ++earlier)
            repeats = repeats || line.at(earlier).position().key() == next.key();
        const bool offersTrade = std::ranges::any_of(legalMoves(next), [&next](Move reply) {
            return next.captured(reply) && exchangeGain(next, reply) >= 0;
        });
        const Color side = position.sideToMove();
        // From the sixth rank on, a pawn needs its king.
        const bool advancesPawn =
            position.at(move.from()).is(PieceType::Pawn) && rankFrom(side, move.to().rank()) <= 5;
        const Square king = next.king(side);
        const int kingsGain = rankFrom(side, king.rank()) - rankFrom(side, position.king(side).rank());
        return std::tuple(materialAfter(position, move), countLegalMoves(next) > 0 || next.inCheck(),
                          !offersTrade, !repeats, advancesPawn, kingsGain - stepsToPawns(next, side));
    });
}

} // namespace sightline
