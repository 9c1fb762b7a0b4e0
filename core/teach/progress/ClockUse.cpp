#include "teach/progress/ClockUse.h"

#include "chess/pgn/Comment.h"
#include "chess/pgn/TimeControl.h"

#include <algorithm>
#include <cmath>

namespace sightline {
namespace {

constexpr int movesOfAUsualGame = 40;
constexpr int movesKnownByHeart = 8;
/// A shorter game had no time to show anything.
constexpr int leastTimedMoves = 10;
/// Parts of the starting time.
constexpr int troubleUnderOneIn = 10;
constexpr int timeToSpareOverOneIn = 3;
/// A part of what there is for each move.
constexpr int hasteUnderOneIn = 5;
/// Beyond these, too few games were measured: from one minute to half an hour.
constexpr double leastSlowness = -2.4;
constexpr double mostSlowness = 2.6;

Millis timeForAGame(const TimeControl& control) {
    return control.startingTime() + movesOfAUsualGame * control.periods.front().increment;
}

bool lostOnTime(const GameRecord& record, Color side) {
    return record.result == winFor(!side) &&
           causeInTermination(record.tags.value("Termination")) == Cause::Time;
}

} // namespace

ClockUse ClockUse::of(const GameRecord& record, Color side) {
    ClockUse use;
    const auto controls = timeControlsIn(record.tags);
    if (!controls)
        return use;
    const TimeControl& control = (*controls)[side];
    const Millis allowance = timeForAGame(control);
    use.slowness = std::clamp(std::log2(std::max(0.01, allowance / std::chrono::duration<double>(300))),
                              leastSlowness, mostSlowness);
    const bool isByPost = control.periods.front().moves == 1;
    if (isByPost)
        return use;

    // The first reading, and not the tag, since a player may have given up half of their time.
    std::optional<Millis> start;
    Millis left{};
    int moves = 0;
    bool ranShort = lostOnTime(record, side);
    for (const NodeId id : record.tree.mainLine()) {
        if (record.tree.positionBefore(id).sideToMove() != side)
            continue;
        const auto after = timeInClockCommand(commandIn(record.tree[id].annotation.comment, "clk"));
        if (!after)
            break;
        start = start.value_or(*after);
        const auto ply = static_cast<std::size_t>(record.tree[id].ply - 1);
        const bool inTrouble = *after * troubleUnderOneIn < *start;
        bool hasty = false;
        if (moves >= movesKnownByHeart && left * timeToSpareOverOneIn > *start) {
            const Millis spent = control.afterMove(left, {}, moves) - *after;
            hasty = spent * hasteUnderOneIn * movesOfAUsualGame < allowance;
            use.haste.add(hasty);
        }
        if (ply < pliesKept) {
            use.madeInTrouble[ply] = inTrouble;
            use.madeInHaste[ply] = hasty;
        }
        ranShort = ranShort || inTrouble;
        left = *after;
        ++moves;
    }
    if (moves >= leastTimedMoves)
        use.trouble.add(ranShort);
    return use;
}

} // namespace sightline
