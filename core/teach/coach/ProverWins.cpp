#include "chess/rules/MoveGen.h"
#include "chess/tactics/Captures.h"
#include "chess/tactics/ForcingSearch.h"
#include "chess/tactics/Geometry.h"
#include "teach/coach/Aim.h"
#include "teach/coach/Prover.h"
#include "teach/coach/Structure.h"

#include <algorithm>
#include <climits>
#include <tuple>
#include <utility>

namespace sightline {
namespace {

constexpr int positionsForWinProof = 12'000;
/// Material is won only if the line keeps it for so many plies.
constexpr int pliesKept = 6;

/// So far an engine's line has its best defences, and is shown without a second look.
constexpr int pliesTakenOnTrust = 4;

/// How far a person can be asked to look: moves of the winner's, and how many of them may be quiet.
struct Horizon {
    int moves;
    int quiet;
};
constexpr Horizon horizonForPawn{3, 1};
constexpr Horizon horizonForMore{6, 2};
constexpr Horizon horizonWithPatience{6, 4};

/// A move that leaves the other side a free hand. A pawn on its way to promotion does not.
bool isQuietAt(const MoveLine& line, int ply) {
    const Position& position = line.position(ply);
    const Move move = line.move(ply);
    const bool runs = position.at(move.from()).is(PieceType::Pawn) &&
                      rankFrom(position.sideToMove(), move.to().rank()) >= 5;
    return !line.captures(ply) && !line.checks(ply) && !position.inCheck() && !runs;
}

/// A piece is given away although nothing is threatened.
bool isUnprovokedGift(const MoveLine& line, int ply) {
    const Position& position = line.position(ply);
    return !position.inCheck() && exchangeGain(position, line.move(ply)) < -1 && !line.captures(ply - 1) &&
           !richestCapture(position.after(Move())) && !aimOf(line, ply - 1);
}

/// Whether the answer to an attack calmly lets a piece go, where anyone would take the attacker or step
/// aside. Then the loss has a reason that the line does not show.
bool ignoresPlainDefence(const MoveLine& line, int ply) {
    if (line.size() < ply + 3 || line.captures(ply) || !isQuietAt(line, ply + 1))
        return false;
    const Position& attacked = line.position(ply + 1);
    const Move blow = line.move(ply);
    const auto answer = bestCapture(attacked, blow.destination());
    if (answer && answer->gain > 0)
        return true;
    const Square victim = line.move(ply + 2).to();
    const auto aim = attackOf(line.position(ply), blow);
    return aim && !aim->isGrave() && aim->victims.front() == victim && worthOf(attacked.at(victim)) > 1 &&
           safeMovesOf(attacked, victim) > 0;
}

int quietMovesIn(const MoveLine& line, int from, int until) {
    int quiet = 0;
    for (int ply = from; ply < until; ply += 2)
        quiet += isQuietAt(line, ply) ? 1 : 0;
    return quiet;
}

bool isBookPattern(const std::optional<Pattern>& pattern) {
    return pattern && pattern->kind < Pattern::Kind::Outnumbered;
}

void cancelTrades(Spoils& spoils, int (*keyOf)(PieceType)) {
    for (const PieceType type : std::exchange(spoils.given, {})) {
        const auto traded = std::ranges::find(spoils.taken, keyOf(type), keyOf);
        if (traded == spoils.taken.end())
            spoils.given.push_back(type);
        else
            spoils.taken.erase(traded);
    }
}

/// A pawn that the loser picks up elsewhere at the very end may well be taken back, so it is left out. The
/// one that struck the first blow is not.
int endWithoutSideshow(const MoveLine& line, int first, int end) {
    const int last = end - 1;
    const Move move = line.move(last);
    const bool isSideshow = (last - first) % 2 == 1 &&
                            line.position(last).captured(move).is(PieceType::Pawn) &&
                            move.to() != line.move(last - 1).to() && move.to() != line.move(first).to();
    return isSideshow ? last : end;
}

Spoils spoilsIn(const MoveLine& line, Color winner, int from, int end) {
    Spoils spoils;
    for (int ply = from; ply < end; ++ply) {
        if (ply + 1 < end && isEvenTrade(line, ply)) {
            ++ply;
            continue;
        }
        const bool wins = line.position(ply).sideToMove() == winner;
        const Move move = line.move(ply);
        const bool queenStays = move.isPromotion() && !line.fallOf(move.to(), ply + 1, end);
        spoils.promotes = spoils.promotes || (wins && queenStays);
        if (!line.captures(ply))
            continue;
        // A pawn that promotes and is taken was only a pawn.
        const PieceType type = line.position(from).at(line.originOf(move.captureSquare(), ply, from)).type();
        (wins ? spoils.taken : spoils.given).push_back(type);
    }
    // Like for like first, and only then a bishop for a knight.
    cancelTrades(spoils, [](PieceType type) { return static_cast<int>(type); });
    cancelTrades(spoils, pointsOf);
    std::ranges::sort(spoils.taken, std::greater());
    std::ranges::sort(spoils.given, std::greater());
    return spoils;
}

} // namespace

/// One claim that material is won, while it is being tested.
class Prover::Trial {
public:
    Trial(Prover& prover, const Path& path, const std::vector<Move>& proposal, Stake stake)
        : prover_(prover), path_(path), stake_(stake), first_(static_cast<int>(path.size())),
          line_(prover.lineOf(path, proposal)), winner_(line_.position(first_).sideToMove()),
          ahead_(materialLead(line_.position(first_), winner_) -
                 materialLead(line_.position(stake.from), winner_)) {}

    std::optional<Proven> run() {
        // 1. The board: what the first move wins against every reply.
        std::optional<Shown> shown = winIn(line_);
        if (shown && isBookPattern(patternOf(*shown)) && shown->gain.end <= first_ + pliesTakenOnTrust &&
            search(shown->gain.points, shown->gain.points))
            return verdict(*shown, *shown);
        const std::optional<Shown> forced = forcedWin();
        if (forced)
            others_.push_back(*forced);
        if (forced && shown && forced->gain.points >= shown->gain.points &&
            shown->gain.end <= first_ + pliesTakenOnTrust)
            return verdict(*shown, *shown);
        // What the engine's defence loses beyond that, it may throw away by choice.
        if (forced && shown && forced->gain.points > 1 && shown->gain.end <= first_ + pliesTakenOnTrust)
            return verdict(forced->gain.end < shown->gain.end ? *forced : *shown, *forced);

        // A second look that contradicts a whole line of the first proves nothing.
        if (!forced && line_.size() >= first_ + pliesTakenOnTrust && !gainIn(line_, stake_.least))
            return std::nullopt;

        // 2. The engine: its best defence at each turn, and any that is as good.
        std::optional<Shown> least;
        for (int ply = first_ + 1; ply == first_ + 1 || ply < shown->gain.end; ply += 2) {
            if (ply > first_ + 1 && isPlainAnswer(ply))
                continue;
            const Path reached = line_.movesUntil(ply);
            const std::vector<Opinion> defences =
                goodOnesOf(prover_.ask(secondLookAfter(reached)), INT_MAX / 2);
            if (defences.empty())
                return forced ? std::optional(verdict(*forced, *forced)) : std::nullopt;
            const MoveLine seen = prover_.lineOf(reached, defences.front().line);
            if (winIn(seen) || !shown || !confirms(*shown, ply, defences.front()))
                line_ = seen;
            shown = winIn(line_);
            // Where either side mates, material is not the point.
            if (defences.front().score.isMate())
                return std::nullopt;
            // An engine is in no hurry to take what cannot get away.
            const bool isSafelyPutOff = forced && forced->gain.points > 1 &&
                                        isBookPattern(patternOf(*forced)) &&
                                        defences.front().score.worth() <= -100 * forced->gain.points;
            if (!shown)
                return isSafelyPutOff ? std::optional(verdict(*forced, *forced)) : std::nullopt;
            loserScore_ = defences.front().score;
            if (defences.size() > 1)
                weighRival(reached, defences, least);
        }
        isForced_ = forced && 2 * forced->gain.points >= shown->gain.points;
        if (stake_.isPatient) {
            escapes_ = true;
            return isCredible(*shown) ? std::optional(verdict(*shown, *shown)) : std::nullopt;
        }
        if (escapes_ && !isForced_ && !isBookPattern(patternBehind(*shown)))
            return std::nullopt;
        // An engine gives a pawn up for many reasons, so that needs a blow which leaves it no choice.
        const auto pattern = patternOf(*shown);
        const bool isMild =
            isQuietAt(line_, first_) || (line_.captures(first_) && !isTakenAtOnce(line_, first_) &&
                                         exchangeGain(line_.position(first_), line_.move(first_)) == 0);
        const bool isVague = isMild && !(isBookPattern(pattern) && pattern->ply == first_);
        if ((escapes_ || isVague) && !forced && shown->gain.points == 1)
            return std::nullopt;
        if (!isForced_ && !isCredible(*shown))
            return std::nullopt;
        return verdict(*shown, least && least->gain.points < shown->gain.points ? *least : *shown);
    }

private:
    struct Shown {
        MoveLine line;
        /// Its points are counted from the stake's ply.
        MoveLine::Gain gain;
    };

    std::optional<MoveLine::Gain> gainIn(const MoveLine& line, Points least) const {
        auto gain = line.firstGain(winner_, std::max(1, least - ahead_), first_, pliesKept);
        if (gain)
            gain->points += ahead_;
        return gain;
    }

    /// The first gain that is enough, or a far greater one that follows from it by force.
    std::optional<Shown> winIn(const MoveLine& line) const {
        std::optional<MoveLine::Gain> chosen;
        for (auto gain = gainIn(line, stake_.least); gain; gain = gainIn(line, gain->points + 1)) {
            const bool isMore = gain->points > 1 || gain->points - ahead_ > 2;
            const Horizon horizon =
                stake_.isPatient ? horizonWithPatience : (isMore ? horizonForMore : horizonForPawn);
            const bool isInSight = gain->ply < first_ + 2 * horizon.moves &&
                                   quietMovesIn(line, first_, gain->ply) <= horizon.quiet;
            const bool outweighs = !chosen || (gain->points > 2 * chosen->points &&
                                               quietMovesIn(line, chosen->ply, gain->ply) == 0);
            if (isInSight && outweighs)
                chosen = gain;
        }
        return chosen ? std::optional(Shown{line, *chosen}) : std::nullopt;
    }

    /// Both amounts are counted from the stake's ply.
    std::optional<Win> search(Points least, Points enough) const {
        const ForcingAim aim{
            .moves = 3, .least = std::max(1, least - ahead_), .enough = enough - ahead_, .quietMoves = 1};
        return ForcingSearch(positionsForWinProof).winBy(line_.position(first_), line_.move(first_), aim);
    }

    std::optional<Shown> forcedWin() const {
        const auto win = search(stake_.least, matePoints + ahead_);
        if (!win || win->mates())
            return std::nullopt;
        // The search counts what is still to be taken back, which its line must show.
        Path moves = path_;
        moves.insert(moves.end(), win->line.begin(), win->line.end());
        const MoveLine line(prover_.start_, moves);
        if (materialLead(line.last(), winner_) - materialLead(line.position(first_), winner_) != win->points)
            return std::nullopt;
        return Shown{line, {line.size() - 1, line.size(), win->points + ahead_}};
    }

    /// An engine also gives material by choice: for an attack, or where the game is drawn anyway.
    bool isCredible(const Shown& shown) const {
        const bool compels = !isQuietAt(line_, first_) || aimOf(line_.position(first_), line_.move(first_));
        for (int ply = first_ + 1; ply < shown.gain.ply; ply += 2)
            if (isUnprovokedGift(shown.line, ply))
                return false;
        if (ignoresPlainDefence(shown.line, first_))
            return false;
        const bool leavesAhead = materialLead(shown.line.position(shown.gain.end), winner_) > 1;
        return (compels || stake_.isPatient || isBookPattern(patternOf(shown))) &&
               !(leavesAhead && loserScore_.worth() >= 0);
    }

    /// The same defence, and a score that shows the loss. The winner need not follow the engine after that.
    static bool confirms(const Shown& shown, int ply, const Opinion& defence) {
        return shown.gain.points > 1 && ply < shown.line.size() &&
               shown.line.move(ply) == defence.line.front() &&
               defence.score.worth() <= -100 * shown.gain.points;
    }

    /// The only move, or taking back.
    bool isPlainAnswer(int ply) const {
        return countLegalMoves(line_.position(ply)) == 1 ||
               (line_.captures(ply - 1) && line_.move(ply).to() == line_.move(ply - 1).to());
    }

    void weighRival(const Path& reached, const std::vector<Opinion>& defences, std::optional<Shown>& least) {
        const MoveLine line = prover_.lineOf(reached, defences[1].line);
        if (const auto shown = winIn(line))
            others_.push_back(*shown);
        if (defences[0].score.worth() - defences[1].score.worth() > asGoodMargin)
            return;
        const auto gain = gainIn(line, stake_.least);
        if (!gain)
            escapes_ = true;
        else if (!least || gain->points < least->gain.points)
            least = winIn(line).value_or(Shown{line, *gain});
    }

    std::optional<Pattern> patternOf(const Shown& shown) const {
        const WinningPart part{first_, shown.gain.end, shown.gain.points - ahead_,
                               prover_.captureBefore(shown.line, first_)};
        std::vector<Pattern> patterns = patternsIn(shown.line, part);
        // A pin that is traded off at once pins nothing, and a pattern far down a quiet line was not forced.
        std::erase_if(patterns, [&](const Pattern& pattern) {
            const int ply = pattern.ply;
            const bool isTraded = shown.line.captures(ply) && ply + 1 < shown.line.size() &&
                                  shown.line.move(ply + 1).to() == pattern.agent;
            return (pattern.kind == Pattern::Kind::Pin && isTraded) ||
                   (ply > first_ + 2 && pattern.kind != Pattern::Kind::Promotion &&
                    quietMovesIn(shown.line, first_, ply) > 1);
        });
        // Taking back is a cause too, where it wins by itself.
        if (const Points profit = shown.line.profitOf(first_); patterns.empty() && 2 * profit >= part.points)
            patterns = patternsIn(shown.line, {first_, first_ + 1, profit});
        const auto clearest = std::ranges::min_element(patterns, {}, [&](const Pattern& pattern) {
            const bool isSideshow = pattern.isPlainCapture() && 2 * pattern.points <= part.points;
            const bool uncoversCheck = pattern.kind == Pattern::Kind::Discovery &&
                                       shown.line.checks(pattern.ply) &&
                                       shown.line.position(pattern.ply + 1).checkers().has(pattern.agent);
            return std::tuple(!isBookPattern(pattern) || isSideshow, pattern.ply > first_, !uncoversCheck);
        });
        return clearest == patterns.end() ? std::nullopt : std::optional(*clearest);
    }

    /// The best defence may give way at once, and so hide the threat that the first move makes.
    std::optional<Pattern> patternBehind(const Shown& shown) const {
        const auto isInView = [this](const std::optional<Pattern>& pattern) {
            return isBookPattern(pattern) && pattern->ply == first_;
        };
        const auto own = patternOf(shown);
        for (const Shown& other : others_)
            if (const auto pattern = patternOf(other);
                !isInView(own) && isInView(pattern) && !(own && pattern->isPlainCapture()))
                return pattern;
        return own;
    }

    /// A line does not stop while the loser is still to win a piece back.
    int endOf(const Shown& shown) const {
        const auto surplusAt = [&](int ply) {
            return materialLead(shown.line.position(ply), winner_) -
                   materialLead(shown.line.position(stake_.from), winner_) - shown.gain.points;
        };
        const int last = std::min(shown.line.size(), shown.gain.ply + 1 + pliesKept);
        for (int end = shown.gain.end; end <= last; ++end)
            if (surplusAt(end) < 2 && (end == shown.gain.end || shown.line.restAfter(end) == end))
                return endWithoutSideshow(shown.line, first_, end);
        return endWithoutSideshow(shown.line, first_, shown.gain.end);
    }

    /// None if the rest of a longer line gives most of them back. What could still be taken back counts as
    /// given.
    Spoils spoilsOf(const Shown& shown) const {
        const MoveLine& line = shown.line;
        const int end = endOf(shown);
        const Position& later = line.position(line.restAfter(std::min(line.size(), end + pliesKept)));
        const Points kept = materialLead(later, winner_) - materialLead(line.position(stake_.from), winner_);
        const bool isUndone = end > first_ + 2 && shown.gain.points > 1 && 2 * kept < shown.gain.points;
        const bool isExceeded = shown.gain.points == 2 && !isForced_ && kept >= 2 * shown.gain.points;
        if (isUndone || isExceeded || (stake_.isFloor && shown.gain.points == 1))
            return {};
        std::vector<Move> moves = line.movesUntil(end);
        const auto retake = bestCapture(line.position(end), moves.back().to());
        if ((end - first_) % 2 == 1 && line.captures(end - 1) && retake && retake->gain > 1 &&
            retake->gain < shown.gain.points) {
            if (line.size() > end + 1 && !line.fallOf(retake->move.to(), end, end + pliesKept))
                return {}; // the engine does not take back, so what is got for it is unknown
            moves.push_back(retake->move);
        }
        return spoilsIn(MoveLine(prover_.start_, moves), winner_, stake_.from,
                        static_cast<int>(moves.size()));
    }

    Proven verdict(const Shown& shown, const Shown& least) const {
        Wins wins{least.gain.points, spoilsOf(least)};
        wins.isForced = isForced_;
        wins.pattern = patternBehind(shown);
        if (least.gain.points < shown.gain.points)
            wins.measure = Wins::Measure::AtLeast;
        // After a quiet move there are more defences than the engine was asked about.
        if (!isForced_ && (escapes_ || isQuietAt(line_, first_)))
            wins.measure = Wins::Measure::AtBest;
        if (stake_.isSurplus && wins.measure != Wins::Measure::AtBest)
            wins.measure = Wins::Measure::More;
        if (stake_.regains)
            wins.measure = Wins::Measure::Regained;
        return prover_.proven(wins, shown.line, first_, endOf(shown));
    }

    Prover& prover_;
    const Path& path_;
    Stake stake_;
    int first_;
    MoveLine line_;
    Color winner_;
    /// What the winner has gained before its first move.
    Points ahead_;
    /// How other defences lose.
    std::vector<Shown> others_;
    EngineScore loserScore_;
    bool escapes_ = false;
    bool isForced_ = true;
};

std::optional<Proven> Prover::win(const Path& path, const std::vector<Move>& proposal, Stake stake) {
    return proposal.empty() ? std::nullopt : Trial(*this, path, proposal, stake).run();
}

} // namespace sightline
