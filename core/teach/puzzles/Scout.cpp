#include "teach/puzzles/Scout.h"

#include "chess/tactics/Captures.h"
#include "chess/tactics/ForcingSearch.h"

#include <algorithm>

namespace sightline {
namespace {

/// With more than this in hand, too many moves win.
constexpr Points mostLeadForPuzzle = 2;
constexpr int deepestSearch = 2;
constexpr int positionsForProspect = 3000;

/// Counted before the opponent's move as well, so that taking back is no gain.
Points leadAtStake(const MoveLine& game, int ply) {
    const Color solver = game.position(ply).sideToMove();
    return std::max(materialLead(game.position(ply - 1), solver), materialLead(game.position(ply), solver));
}

bool forcesReply(const MoveLine& game, int ply) {
    return game.position(ply + 1).inCheck() || gainOf(game.position(ply), game.move(ply)) > 0;
}

bool checksToMate(const MoveLine& game, int ply) {
    constexpr int longestMate = 9;
    const int plies = game.size() - ply;
    if (plies % 2 == 0 || plies > longestMate || !game.endsInMate())
        return false;
    for (int later = ply; later < game.size(); later += 2)
        if (!forcesReply(game, later))
            return false;
    return true;
}

/// In the game: within three moves, of which all but the first are forcing, and for good.
bool winsMaterial(const MoveLine& game, int ply, Points least) {
    const auto gain = game.firstGain(game.position(ply).sideToMove(), least, ply, 3);
    if (!gain || gain->ply > ply + 4)
        return false;
    for (int later = ply + 2; later <= gain->ply; later += 2)
        if (!forcesReply(game, later))
            return false;
    return true;
}

} // namespace

std::vector<Prospect> prospectsIn(const MoveLine& game) {
    std::vector<Prospect> prospects;
    // A chance that both players overlook for several moves is one puzzle.
    ByColor<Move> lastFound;
    for (int ply = 1; ply <= game.size(); ++ply) {
        const Points stake = leadAtStake(game, ply);
        if (stake > mostLeadForPuzzle)
            continue;
        const Position& position = game.position(ply);
        const Points least = std::max(stake + 2, 0) - materialLead(position, position.sideToMove());
        ForcingSearch search(positionsForProspect);
        std::optional<Move> found;
        int depth = -1;
        while (!found && depth < deepestSearch) {
            ++depth;
            if (const auto win = search.win(position, {depth, least, least, 1}))
                found = win->line.front();
        }
        if (found && (depth == 0 || *found != lastFound[position.sideToMove()]))
            prospects.push_back({ply, depth});
        else if (!found && (checksToMate(game, ply) || winsMaterial(game, ply, least)))
            prospects.push_back({ply, deepestSearch + 1});
        lastFound[position.sideToMove()] = found.value_or(Move());
    }
    return prospects;
}

} // namespace sightline
