#include "engine/search/Searcher.h"

#include <utility>

namespace sightline::engine {
namespace {

/// Moves a score by a level's whim. Mates stay as they are: no one passes over a mate that they have seen.
Score shifted(Score score, Score whim) {
    return isMate(score) ? score : std::clamp(score + whim, 1 - slowestMate, slowestMate - 1);
}

/// A whole line from the last iteration says more than a bound from one that was cut short.
void restoreWholeLines(Report& latest, const Report& previous) {
    for (Variation& line : latest.lines)
        for (const Variation& older : previous.lines)
            if (line.isLowerBound && previous.depth > 0 && older.moves.front() == line.moves.front())
                line = older;
}

} // namespace

Searcher::Searcher(const Assignment& assignment, Role role, SearchControl& control, TranspositionTable& table,
                   History& history)
    : assignment_(assignment), role_(role), control_(control), table_(table), history_(history),
      frames_(framesBeforeRoot + maxPly + 2), rootIndex_(assignment.game.plies()) {
    for (const GameLine::Step& step : assignment.game.steps())
        keys_.push_back(step.reached.key());
    keys_.resize(keys_.size() + maxPly + 1);
    for (Frame& each : frames_)
        each.sequels = &history.sequelsOfPass();
    for (std::size_t i = 0; i < assignment.candidates.size(); ++i)
        rootMoves_.push_back(
            {{0, {assignment.candidates[i]}}, assignment.whims.empty() ? 0 : assignment.whims[i]});
}

Report Searcher::run(const ReportHandler& onReport) {
    const std::size_t lineCount = std::min<std::size_t>(assignment_.lineCount, rootMoves_.size());
    Report latest = report(0);
    int stableIterations = 0;
    for (rootDepth_ = 1; rootDepth_ <= control_.limits().depth; ++rootDepth_) {
        for (std::size_t rank = 0; rank < lineCount && !aborted_; ++rank)
            searchLine(rank, rootDepth_);
        if (!aborted_)
            std::stable_sort(rootMoves_.begin(), rootMoves_.begin() + static_cast<std::ptrdiff_t>(lineCount),
                             [](const RootMove& a, const RootMove& b) { return a.appeal > b.appeal; });

        const Report previous = std::exchange(latest, report(aborted_ ? rootDepth_ - 1 : rootDepth_));
        restoreWholeLines(latest, previous);
        if (role_ == Role::Leader)
            onReport(latest);
        stableIterations = latest.bestMove() == previous.bestMove() ? stableIterations + 1 : 0;
        const double effort =
            effortDeserved(stableIterations, previous.lines.front().score - latest.lines.front().score);
        if (aborted_ ||
            (role_ == Role::Leader && (!control_.allowsIteration(effort) || hasProvedMate(rootDepth_))))
            break;
    }
    return latest;
}

/// Finds the best of the moves from `rank` on, in a window round its last score that widens as needed.
void Searcher::searchLine(std::size_t rank, int depth) {
    const Score expected = shifted(rootMoves_[rank].line.score, rootMoves_[rank].whim);
    Score margin = depth >= 5 && !isMate(expected) ? 14 + std::abs(expected) / 16 : 2 * infiniteScore;
    Score alpha = std::max(expected - margin, -infiniteScore);
    Score beta = std::min(expected + margin, infiniteScore);
    for (int failHighs = 0;; margin += margin / 2) {
        const Score score = searchRoot(rank, std::max(1, depth - failHighs), alpha, beta);
        if (aborted_ || (score > alpha && score < beta))
            return;
        if (score <= alpha) {
            beta = (alpha + beta + 1) / 2;
            alpha = std::max(score - margin, -infiniteScore);
            failHighs = 0;
        } else {
            beta = std::min(score + margin, infiniteScore);
            failHighs = isMate(score) ? 0 : std::min(failHighs + 1, 2);
        }
    }
}

/// A move that raises alpha goes to `rank` at once, so an iteration that is cut short still counts.
Score Searcher::searchRoot(std::size_t rank, int depth, Score alpha, Score beta) {
    Node node{assignment_.game.position(), 0, depth, alpha, beta, false, true};
    estimate(node);
    Score best = -infiniteScore;
    for (std::size_t index = rank; index < rootMoves_.size() && alpha < beta; ++index) {
        RootMove& candidate = rootMoves_[index];
        const Move move = candidate.line.moves.front();
        if (role_ == Role::Leader)
            control_.noteRootMove(rootDepth_, static_cast<int>(rootMoves_.size() - index - 1));
        node.alpha = shifted(alpha, -candidate.whim);
        node.beta = std::max(shifted(beta, -candidate.whim), node.alpha + 1);
        const std::uint64_t nodesBefore = nodes_;
        const Position child = descend(node.position, 0, move);
        const int moveCount = static_cast<int>(index - rank) + 1;
        const int reduction = moveCount > 3 ? reductionFor(node, move, moveCount, child.inCheck()) - 1 : 0;
        const Score score = searchChild(node, child, depth - 1, reduction, index == rank);
        if (aborted_)
            break;
        candidate.nodes += nodes_ - nodesBefore;
        candidate.appeal = shifted(score, candidate.whim);
        best = std::max(best, candidate.appeal);
        if (candidate.appeal <= alpha)
            continue;
        alpha = candidate.appeal;
        extendLine(0, move);
        candidate.line = {
            score, {frame(0).line.begin(), frame(0).line.begin() + frame(0).lineLength}, score >= node.beta};
        std::rotate(&rootMoves_[rank], &candidate, &candidate + 1);
    }
    return best;
}

/// More time when the best move keeps changing, has rivals or is getting worse; none for a forced move.
double Searcher::effortDeserved(int stableIterations, Score drop) const {
    if (rootMoves_.size() == 1)
        return rootDepth_ < 4 ? 1 : 0;
    const double share = static_cast<double>(rootMoves_.front().nodes) / static_cast<double>(nodes_ + 1);
    return (2.1 - 1.5 * share) * (1.3 - 0.06 * std::min(stableIterations, 7)) *
           std::clamp(1 + drop / 100.0, 0.9, 1.5);
}

bool Searcher::hasProvedMate(int depth) const {
    const auto moves = movesToMate(rootMoves_.front().line.score);
    const Limits& limits = control_.limits();
    if (!moves)
        return false;
    if (limits.mateIn && *moves > 0 && *moves <= *limits.mateIn)
        return true;
    return (limits.clock || limits.moveTime) && assignment_.lineCount == 1 &&
           depth >= 2 * std::abs(*moves) + 8;
}

Report Searcher::report(int depth) {
    publishNodes();
    Report made{depth, selectiveDepth_, control_.progress().nodes, control_.elapsed()};
    for (const RootMove& candidate : rootMoves_)
        if (std::ssize(made.lines) < assignment_.lineCount)
            made.lines.push_back(candidate.line);
    return made;
}

void Searcher::publishNodes() {
    control_.addNodes(nodes_ - std::exchange(publishedNodes_, nodes_));
}

} // namespace sightline::engine
