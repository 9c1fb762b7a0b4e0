#include "chess/rules/MoveGen.h"
#include "chess/rules/Status.h"
#include "engine/search/Evaluation.h"
#include "engine/search/Searcher.h"
#include "engine/search/StaticExchange.h"

#include <cmath>

namespace sightline::engine {
namespace {

constexpr std::uint64_t nodesBetweenPolls = 512;
/// The first iteration is what gives a sensible move, so it is cut short only if it explodes.
constexpr std::uint64_t nodesGrantedToFirstIteration = 20'000;

const auto logarithms = [] {
    std::array<float, 64> table{};
    for (std::size_t i = 1; i < table.size(); ++i)
        table[i] = static_cast<float>(std::log(i));
    return table;
}();

int usualReduction(int depth, int moveCount) {
    return static_cast<int>(0.8F +
                            logarithms[std::min(depth, 63)] * logarithms[std::min(moveCount, 63)] / 2.4F);
}

/// With only pawns, passing is often the best move there is, so it proves nothing.
bool hasPieces(const Position& position) {
    return (position.pieces(position.sideToMove()) - position.pieces(PieceType::Pawn)).several();
}

/// A sacrifice that leaves one answer is cheap to search, and is how most combinations go.
bool forcesReply(const Position& position, Move move) {
    const Position child = position.after(move);
    return child.inCheck() && countLegalMoves(child) <= 1;
}

} // namespace

Score Searcher::search(const Position& position, int ply, int depth, Score alpha, Score beta,
                       bool expectsCutoff) {
    if (depth <= 0)
        return quiesce(position, ply, alpha, beta);
    Node node{position, ply, std::min(depth, maxDepth), alpha, beta, expectsCutoff};
    if (const auto score = settleAtOnce(node))
        return *score;
    frame(ply + 1).killer = Move();
    const Score estimated = estimate(node);
    if (frame(ply).excluded.isNull()) {
        if (!node.principal && !node.inCheck && !isMate(beta))
            if (const auto score = cutOffEarly(node, estimated))
                return *score;
        // Without a move to try first, a shallower search finds one more cheaply.
        if (node.depth >= 4 && node.tableMove().isNull() && (node.principal || expectsCutoff))
            --node.depth;
    }
    return searchMoves(node);
}

Score Searcher::quiesce(const Position& position, int ply, Score alpha, Score beta) {
    Node node{position, ply, 0, alpha, beta, false};
    if (const auto score = settleAtOnce(node))
        return *score;
    const Score standPat = estimate(node);
    Score best = node.inCheck ? matedAt(ply) : standPat;
    Move bestMove;
    if (best < beta) {
        node.alpha = std::max(node.alpha, best);
        MovePicker picker(position,
                          node.inCheck ? MovePicker::Scope::AllMoves : MovePicker::Scope::SoundCaptures,
                          history_, {node.tableMove(), Move(), recentSequels(ply)});
        for (Move move; node.alpha < beta && !(move = picker.next()).isNull();) {
            if (!node.inCheck && !move.isPromotion() &&
                standPat + capturedValue(position, move) + 200 <= node.alpha) {
                best = std::max(best, standPat + capturedValue(position, move) + 200);
                continue;
            }
            const Score score = -quiesce(descend(position, ply, move), ply + 1, -beta, -node.alpha);
            if (aborted_)
                return 0;
            best = std::max(best, score);
            if (score > node.alpha) {
                node.alpha = score;
                bestMove = move;
            }
            if (best > -slowestMate)
                picker.skipQuiets();
        }
    }
    remember(node, bestMove, best);
    return best;
}

/// Ends a node without looking at a move, if the rules, the window or the table allow it.
std::optional<Score> Searcher::settleAtOnce(Node& node) {
    countNode(node.ply);
    frame(node.ply).lineLength = 0;
    if (aborted_ || isDraw(node.position, node.ply))
        return 0;
    if (node.ply >= maxPly)
        return evaluate(node.position);
    if (const Score worst = matedAt(node.ply); worst >= node.beta)
        return worst;
    if (const Score quickestMate = -matedAt(node.ply + 1); quickestMate <= node.alpha)
        return quickestMate;
    if (!frame(node.ply).excluded.isNull())
        return std::nullopt;
    node.known = table_.find(node.position.key(), node.ply);
    // The table knows nothing of the fifty-move rule.
    if (node.known && !node.principal && node.known->depth >= node.depth && node.known->decides(node.beta) &&
        node.position.halfmoveClock() < fiftyMoves - 10)
        return node.known->score;
    return std::nullopt;
}

/// Evaluates the node, and returns the best guess at its score.
Score Searcher::estimate(Node& node) {
    if (node.inCheck) {
        frame(node.ply).evaluation.reset();
        return -infiniteScore;
    }
    node.rawEvaluation = node.known ? node.known->evaluation : evaluate(node.position);
    // An advantage fades as the fifty-move rule draws near.
    const int freshness = 256 - std::min(node.position.halfmoveClock(), fiftyMoves);
    const Score evaluation = node.rawEvaluation * freshness / 256 + history_.correction(node.position);
    frame(node.ply).evaluation = evaluation;
    node.improving = evaluation > frame(node.ply - 2).evaluation.value_or(-infiniteScore);
    return node.known && !isMate(node.known->score) && node.known->decides(evaluation) ? node.known->score
                                                                                       : evaluation;
}

/// Reverse futility, razoring and the null move.
std::optional<Score> Searcher::cutOffEarly(const Node& node, Score estimated) {
    if (node.depth <= 8 && estimated - 70 * (node.depth - node.improving) - 10 >= node.beta)
        return (estimated + node.beta) / 2;
    if (node.depth <= 3 && estimated + 250 * node.depth < node.alpha)
        if (const Score score = quiesce(node.position, node.ply, node.alpha, node.beta); score <= node.alpha)
            return score;
    if (node.depth >= 3 && estimated >= node.beta && !frame(node.ply).arrival.isNull() &&
        hasPieces(node.position)) {
        const int reduction = 4 + node.depth / 4 + std::min((estimated - node.beta) / 180, 3);
        const Score score = -search(descend(node.position, node.ply, Move()), node.ply + 1,
                                    node.depth - reduction, -node.beta, -node.alpha, !node.expectsCutoff);
        if (score >= node.beta)
            return isMate(score) ? node.beta : score;
    }
    return std::nullopt;
}

Score Searcher::searchMoves(Node& node) {
    Frame& here = frame(node.ply);
    MovePicker picker(node.position, MovePicker::Scope::AllMoves, history_,
                      {node.tableMove(), here.killer, recentSequels(node.ply)});
    if (!picker.hasMoves())
        return node.inCheck ? matedAt(node.ply) : 0;

    Score best = -infiniteScore;
    Move bestMove;
    MoveList failed;
    int moveCount = 0;
    for (Move move; !(move = picker.next()).isNull();) {
        if (move == here.excluded)
            continue;
        ++moveCount;
        if (best > -slowestMate && isFutile(node, move, moveCount, picker))
            continue;
        std::optional<Score> cutoff;
        int extension = singularExtension(node, move, cutoff);
        if (cutoff)
            return *cutoff;
        const Position child = descend(node.position, node.ply, move);
        const bool givesCheck = child.inCheck();
        if (givesCheck && extension == 0 && node.depth < 6 && node.ply < 2 * rootDepth_)
            extension = 1;
        frame(node.ply + 1).doubleExtensions += extension > 1;
        const int reduction =
            moveCount > 1 + node.principal ? reductionFor(node, move, moveCount, givesCheck) : 0;
        const Score score = searchChild(node, child, node.depth - 1 + extension, reduction, moveCount == 1);
        if (aborted_)
            return 0;
        best = std::max(best, score);
        if (score > node.alpha) {
            node.alpha = score;
            bestMove = move;
            if (node.principal)
                extendLine(node.ply, move);
            if (score >= node.beta) {
                learnFromCutoff(node, move, failed);
                break;
            }
        }
        failed.add(move);
    }
    if (!here.excluded.isNull())
        return moveCount == 0 ? node.alpha : best;
    remember(node, bestMove, best);
    return best;
}

/// Whether a move is too late in the order, too far behind or loses too much to be worth a search.
/// Replies on the principal line are all searched, or a shallow search would walk into a mate in one.
bool Searcher::isFutile(const Node& node, Move move, int moveCount, MovePicker& picker) {
    if (node.depth > 9 || !hasPieces(node.position) || (node.principal && node.ply < 2))
        return false;
    if (!isQuiet(node.position, move))
        return !exchangeYields(node.position, move, -95 * node.depth) && !forcesReply(node.position, move);
    if (!node.principal && moveCount >= (4 + node.depth * node.depth) / (node.improving ? 1 : 2))
        picker.skipQuiets();
    const int merit = history_.ofQuiet(node.position, move, recentSequels(node.ply));
    if (node.depth <= 4 && merit < -4000 * node.depth)
        return true;
    const int depth = std::max(0, node.depth - usualReduction(node.depth, moveCount) + merit / 10000);
    if (const auto evaluation = frame(node.ply).evaluation;
        evaluation && *evaluation + 100 + 90 * depth <= node.alpha)
        return !node.position.after(move).inCheck();
    return !exchangeYields(node.position, move, -25 * depth * depth - 10) &&
           !forcesReply(node.position, move);
}

/// Extends the table's move if no other comes near it. If others beat beta too, sets `cutoff` instead.
int Searcher::singularExtension(const Node& node, Move move, std::optional<Score>& cutoff) {
    if (node.depth < 6 || !node.known || move != node.known->move || node.known->depth < node.depth - 3 ||
        node.known->bound == Bound::Upper || isMate(node.known->score) || node.ply >= 2 * rootDepth_)
        return 0;
    const Score bar = node.known->score - 3 * node.depth / 2;
    Frame& here = frame(node.ply);
    here.excluded = move;
    const Score others =
        search(node.position, node.ply, (node.depth - 1) / 2, bar - 1, bar, node.expectsCutoff);
    here.excluded = Move();
    if (others < bar)
        return !node.principal && others < bar - 20 && here.doubleExtensions < 5 ? 2 : 1;
    if (bar >= node.beta)
        cutoff = bar;
    return node.known->score >= node.beta || node.expectsCutoff ? -1 : 0;
}

int Searcher::reductionFor(const Node& node, Move move, int moveCount, bool givesCheck) {
    if (node.depth < 3)
        return 0;
    const int reduction = usualReduction(node.depth, moveCount) + node.expectsCutoff + !node.improving -
                          node.principal - givesCheck;
    if (!isQuiet(node.position, move))
        return reduction - 1 - history_.ofCapture(node.position, move).value() / 6000;
    return reduction - (move == frame(node.ply).killer) -
           history_.ofQuiet(node.position, move, recentSequels(node.ply)) / 8000;
}

/// Principal variation search: a later move must first beat alpha in a null window, at reduced depth.
Score Searcher::searchChild(const Node& node, const Position& child, int depth, int reduction, bool first) {
    const int ply = node.ply + 1;
    const Score alpha = node.alpha;
    if (!first || !node.principal) {
        const int reduced = std::min(depth, std::max(1, depth - reduction));
        if (reduced < depth)
            if (const Score score = -search(child, ply, reduced, -alpha - 1, -alpha, true); score <= alpha)
                return score;
        const Score score = -search(child, ply, depth, -alpha - 1, -alpha, !node.expectsCutoff);
        if (score <= alpha || !node.principal)
            return score;
    }
    return -search(child, ply, depth, -node.beta, -alpha, false);
}

void Searcher::learnFromCutoff(const Node& node, Move best, const MoveList& failed) {
    const int bonus = std::min(220 * node.depth - 120, 2000);
    const bool quietWon = isQuiet(node.position, best);
    const auto reward = [&](Move move, int amount) {
        if (!isQuiet(node.position, move))
            history_.ofCapture(node.position, move).reward(amount);
        else if (quietWon)
            history_.rewardQuiet(node.position, move, recentSequels(node.ply), amount);
    };
    reward(best, bonus);
    for (const Move move : failed)
        reward(move, -bonus);
    if (quietWon)
        frame(node.ply).killer = best;
}

void Searcher::remember(const Node& node, Move best, Score score) {
    const Bound bound = score >= node.beta ? Bound::Lower : best.isNull() ? Bound::Upper : Bound::Exact;
    const Finding finding{best, score, node.rawEvaluation, node.depth, bound};
    table_.store(node.position.key(), node.ply, finding);
    const auto evaluation = frame(node.ply).evaluation;
    if (node.depth > 0 && evaluation && !isMate(score) && finding.decides(*evaluation) &&
        (best.isNull() || isQuiet(node.position, best)))
        history_.noteError(node.position, score - *evaluation, node.depth);
}

Position Searcher::descend(const Position& position, int ply, Move move) {
    Position child = position.after(move);
    table_.prefetch(child.key());
    keys_[rootIndex_ + ply + 1] = child.key();
    Frame& next = frame(ply + 1);
    next.arrival = move;
    next.sequels = &history_.sequelsOf(position, move);
    next.doubleExtensions = frame(ply).doubleExtensions;
    return child;
}

void Searcher::extendLine(int ply, Move move) {
    Frame& here = frame(ply);
    const Frame& next = frame(ply + 1);
    here.line.front() = move;
    std::copy_n(next.line.begin(), next.lineLength, here.line.begin() + 1);
    here.lineLength = next.lineLength + 1;
}

/// Within the search one repetition is a draw, since it can be repeated. The game's positions need two.
bool Searcher::isDraw(const Position& position, int ply) const {
    if (position.halfmoveClock() >= fiftyMoves)
        return !isCheckmate(position);
    if (!position.pieces(PieceType::Pawn) && !position.straightSliders() && hasInsufficientMaterial(position))
        return true;
    const int index = rootIndex_ + ply;
    int repeats = 0;
    for (int back = 4; back <= std::min(position.halfmoveClock(), index); back += 2)
        if (keys_[index - back] == position.key() && (back < ply || ++repeats == 2))
            return true;
    return false;
}

void Searcher::countNode(int ply) {
    selectiveDepth_ = std::max(selectiveDepth_, ply);
    if (++nodes_ % nodesBetweenPolls != 0)
        return;
    publishNodes();
    if ((rootDepth_ > 1 || nodes_ > nodesGrantedToFirstIteration) && control_.mustStop())
        aborted_ = true;
}

} // namespace sightline::engine
