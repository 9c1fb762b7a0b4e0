#include "teach/repertoire/Gaps.h"

#include "data/collection/PositionSearch.h"

#include <algorithm>

namespace sightline {

Expected<std::vector<Gap>, FileError> gapsIn(const Repertoire& repertoire, const GameSet& reference,
                                             std::size_t most, const Progress& progress,
                                             const GameMask* only) {
    constexpr std::size_t mostLookedUp = 2000;
    std::vector<Gap> gaps;
    for (const PreparedLine& line : repertoire.opponentsTurns(mostLookedUp)) {
        Position position = line.start;
        for (const Move move : line.moves)
            position.play(move);
        const auto found = explore(reference, position, progress, only);
        if (!found)
            return found.error();
        for (const Continuation& reply : found->continuations) {
            if (repertoire.has(position.after(reply.move)))
                continue;
            gaps.push_back({line, reply.games()});
            gaps.back().line.moves.push_back(reply.move);
        }
    }
    std::ranges::stable_sort(gaps, std::greater(), &Gap::games);
    gaps.erase(gaps.begin() + static_cast<std::ptrdiff_t>(std::min(most, gaps.size())), gaps.end());
    return gaps;
}

} // namespace sightline
