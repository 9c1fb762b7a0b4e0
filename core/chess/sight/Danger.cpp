#include "chess/sight/Danger.h"

#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/ForcingSearch.h"
#include "chess/tactics/MateSearch.h"

namespace sightline {
namespace {

// Small enough that the colours never keep a click waiting.
constexpr int positionsForCaptures = 150;
constexpr int positionsForCounterAttack = 400;
constexpr int positionsForWayOut = 2500;

/// The opponent's captures and promotions that win anything on their own square, the richest first.
std::vector<Capture> winningReplies(const Position& after) {
    std::vector<Capture> replies = winningCaptures(after);
    const Color them = after.sideToMove();
    for (const Square pawn : after.pieces(them, PieceType::Pawn) & Bitboard::ofRank(rankFrom(them, 6))) {
        const Move push(pawn, Square(pawn.index() + pawnStep(them)), PieceType::Queen);
        if (!after.at(push.to()) && !after.forbidders(push) && exchangeGain(after, push) > 0)
            replies.push_back({push, exchangeGain(after, push)});
    }
    std::ranges::stable_sort(replies, std::greater(), &Capture::gain);
    return replies;
}

/// By counting each exchange alone.
Points countedLoss(const Position& position, Move move) {
    const Position after = position.after(move);
    if (matingMove(after))
        return matePoints;
    const std::vector<Capture> replies = winningReplies(after);
    return (replies.empty() ? 0 : replies.front().gain) - gainOf(position, move);
}

/// The piece that is waiting for a premove may have the other king in reach.
MoveList choicesIn(const Position& position) {
    MoveList choices;
    for (const Move move : legalMoves(position))
        if (!position.captured(move).is(PieceType::King))
            choices.add(move);
    return choices;
}

/// The capture, and those that follow on its square.
Win countedWin(const Position& after, Capture capture) {
    Win win{capture.gain, capturesAfter(after, capture.move)};
    win.line.insert(win.line.begin(), capture.move);
    return win;
}

/// The best of these replies once both sides may capture elsewhere too. The count stands if the search
/// agrees with it, or cannot finish.
Win bestOf(const Position& after, const std::vector<Capture>& replies) {
    ForcingSearch search(positionsForCaptures);
    std::optional<Win> best;
    for (const Capture& reply : replies) {
        const auto win = search.winBy(after, reply.move, {.moves = 0, .least = -matePoints});
        if (!win)
            return countedWin(after, replies.front());
        // More than was counted is a combination, and too much to see in one move.
        const Win seen = win->points >= reply.gain ? countedWin(after, reply) : *win;
        if (!best || seen.points > best->points)
            best = seen;
        if (win->points >= reply.gain)
            break;
    }
    return best.value();
}

} // namespace

bool Danger::mates() const {
    return loss == matePoints;
}

std::optional<Danger> Dangers::of(Move move) {
    using enum Danger::Shade;
    // 1. Mate in one.
    const Position after = position_.after(move);
    const auto ownCapture = bestCapture(after, move.destination());
    const Danger::Shade mildest = ownCapture ? LightRed : Green;
    if (const auto mate = matingMove(after))
        return Danger{canAvoidMate() ? StrongRed : mildest, {*mate}, matePoints};

    // 2. Count every exchange. Where the moved piece can be taken, even a pawn matters.
    const Points taken = gainOf(position_, move);
    const Points margin = ownCapture && ownCapture->gain > taken ? 1 : seriousLoss;
    std::vector<Capture> replies = winningReplies(after);
    std::erase_if(replies, [&](const Capture& reply) { return reply.gain - taken < margin; });
    std::optional<Danger> trade;
    if (ownCapture)
        trade = Danger{LightRed, countedWin(after, *ownCapture).line, ownCapture->gain - taken};
    if (replies.empty())
        return trade;

    // 3. Let the mover answer with a capture elsewhere. What it could have taken in any case makes up for
    // nothing.
    const Win best = bestOf(after, replies);
    const Points loss = best.points - taken;
    const Points counted = replies.front().gain - taken;
    const Points anyway = std::max(-leastCountedLoss(), 0);
    if (anyway > 0 && loss < seriousLoss && loss + anyway >= margin)
        return Danger{StrongRed, countedWin(after, replies.front()).line, counted};

    // 4. Another move must do better than both figures: the count by the margin, the search at all.
    if (loss >= margin) {
        const WayOut wayOut = wayToLoseLess(loss, std::max(margin - (counted - loss), 1));
        if (wayOut == WayOut::Found)
            return Danger{StrongRed, best.line, loss};
        return Danger{wayOut == WayOut::None ? mildest : LightRed, best.line, loss};
    }
    if (wayToLoseLess(counted, margin) != WayOut::Found)
        return trade;

    // 5. A counter-attack fails if the opponent can escape it with a check or a threat. It is safe if not,
    // and taking would cost the opponent clearly more.
    const Danger counterAttack{LightRed, best.line, loss};
    const bool backfires = !ownCapture && loss + anyway <= -seriousLoss;
    ForcingSearch search(backfires ? positionsForCounterAttack : positionsForCaptures);
    if (const auto win = search.win(after, {.moves = backfires ? 2 : 1, .least = taken + seriousLoss})) {
        const Danger fails{StrongRed, win->line, win->mates() ? matePoints : win->points - taken};
        return leastCountedLoss() <= 0 ? fails : counterAttack;
    }
    return backfires && !search.ranOut() ? Danger{Green, best.line, loss} : counterAttack;
}

bool Dangers::canAvoidMate() const {
    return std::ranges::any_of(choicesIn(position_),
                               [this](Move move) { return !matingMove(position_.after(move)); });
}

/// Checks are left out: they may only put a loss off.
Points Dangers::leastCountedLoss() {
    if (!leastCountedLoss_) {
        leastCountedLoss_ = matePoints;
        for (const Move move : choicesIn(position_))
            if (!position_.after(move).inCheck())
                leastCountedLoss_ = std::min(*leastCountedLoss_, countedLoss(position_, move));
    }
    return *leastCountedLoss_;
}

/// Whether some move loses less by the margin, or too little to be shown. A check or a counter-attack must
/// still lose less against every reply.
Dangers::WayOut Dangers::wayToLoseLess(Points loss, Points margin) {
    const Points most = std::max(loss - margin, std::min(loss, seriousLoss) - 1);
    if (leastCountedLoss() <= most)
        return WayOut::Found;
    const auto [known, isNew] = waysOut_.try_emplace({loss, most}, WayOut::None);
    if (!isNew)
        return known->second;
    ForcingSearch search(positionsForWayOut);
    const auto losesLess = [&](Move move) {
        return search.winBy(position_, move, {.moves = 0, .least = -most, .enough = -most}) &&
               search.winBy(position_, move, {.moves = 1, .least = 1 - loss, .enough = 1 - loss});
    };
    // Too deep to turn other moves strong red, but then it is not true that every move loses.
    const auto escapesByTwoBlows = [&](Move move) {
        constexpr Points slight = 1 - seriousLoss;
        return search.winBy(position_, move, {.moves = 2, .least = slight, .enough = slight, .quietMoves = 1})
            .has_value();
    };
    const MoveList choices = choicesIn(position_);
    if (std::ranges::any_of(choices, losesLess))
        known->second = WayOut::Found;
    else if (std::ranges::any_of(choices, escapesByTwoBlows) || search.ranOut())
        known->second = WayOut::Unknown;
    return known->second;
}

} // namespace sightline
