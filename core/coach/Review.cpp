#include "coach/Review.h"

#include "notation/MoveWriter.h"
#include "rules/MoveGen.h"

namespace sightline {
namespace {

/// The score of a position, from that of the position after the best move.
EngineScore oneMoveEarlier(EngineScore score) {
    return {score.unit, score.isMate() && score.value <= 0 ? 1 - score.value : -score.value};
}

} // namespace

std::string MoveReview::label() const {
    return moveNumberOf(before) + ' ' + localSanOf(before, move) +
           (grade == Grade::Sound ? std::string() : signOf(glyphOf(grade)));
}

Review::Review(const GameTree& tree, NodeId end, int firstPly) : steps_{{tree.start()}}, firstPly_(firstPly) {
    for (const NodeId id : tree.pathTo(end)) {
        steps_.back().move = tree[id].move;
        for (const Nag nag : tree[id].annotation.nags)
            if (nag == Nag::Good || nag == Nag::Brilliant || nag == Nag::Interesting)
                steps_.back().intent = Intent::Sacrifice;
        steps_.push_back({tree[id].position});
    }
    if (const Status status = tree.statusAt(end); status == Status::Checkmate)
        steps_.back().opinion = {{EngineScore::Unit::MovesToMate, 0}};
    else if (endsGame(status))
        steps_.back().opinion = Opinion();
    for (Step& each : steps_)
        if (!each.opinion && countLegalMoves(each.position) == 0) // a record may pass in stalemate
            each.opinion = Opinion();
}

void Review::setOpinion(int ply, Opinion opinion) {
    steps_[static_cast<std::size_t>(ply)].opinion = std::move(opinion);
}

Chances Review::apparentLoss(int ply) const {
    const auto& before = step(ply).opinion;
    const auto& after = step(ply + 1).opinion;
    return before && after ? chancesOf(before->score) + chancesOf(after->score) - 100 : 0;
}

/// Works backwards, since what the game went on to show is a deeper search of the moves played. A move is
/// marked only for what it loses both as it seemed and with that hindsight: this is what spares a sacrifice
/// whose point lies beyond the engine's horizon.
std::vector<MoveReview> Review::verdicts() const {
    std::vector<MoveReview> judged;
    std::optional<Opinion> next;
    std::optional<EngineScore> nextInHindsight;
    for (int ply = plies(); ply >= firstPly_; --ply) {
        const Step& here = step(ply);
        if (!next) {
            next = here.opinion;
            nextInHindsight = next ? std::optional(next->score) : std::nullopt;
            continue;
        }
        Opinion played{oneMoveEarlier(next->score), next->line};
        played.line.insert(played.line.begin(), here.move);
        const EngineScore playedInHindsight = oneMoveEarlier(*nextInHindsight);
        // An engine gives no score for a forced or a book move.
        const bool forced = !here.opinion && countLegalMoves(here.position) == 1;
        if (!here.opinion && !forced) {
            next.reset();
            continue;
        }
        const Opinion best = forced ? played : *here.opinion;
        const bool agrees = here.move.isNull() || best.line.empty() || best.line.front() == here.move;

        MoveReview verdict{ply, here.position, here.move};
        const bool white = verdict.mover() == Color::White;
        if (!next->score.isMate() || next->score.value != 0)
            verdict.scoreForWhite = white ? -next->score : next->score;
        verdict.chancesForWhite = white ? chancesOf(played.score) : chancesOf(next->score);
        const Chances kept = std::max(chancesOf(played.score), chancesOf(playedInHindsight));
        verdict.loss = agrees ? 0 : std::max(0.0, chancesOf(best.score) - kept);
        verdict.grade = gradeOf(verdict.loss);
        if (verdict.grade != Grade::Sound) {
            verdict.betterLine = best.line;
            verdict.explanation = explainMistake(here.position, here.move, best, *next, here.intent);
        }
        judged.push_back(std::move(verdict));

        nextInHindsight =
            agrees || playedInHindsight.worth() > best.score.worth() ? playedInHindsight : best.score;
        next = best;
    }
    std::reverse(judged.begin(), judged.end());
    return judged;
}

std::optional<double> accuracyOf(const std::vector<MoveReview>& verdicts, Color side) {
    std::vector<Chances> losses;
    for (const MoveReview& verdict : verdicts)
        if (verdict.mover() == side)
            losses.push_back(verdict.loss);
    return accuracyOf(losses);
}

std::vector<MoveReview> decidingMoments(std::vector<MoveReview> verdicts) {
    std::erase_if(verdicts, [](const MoveReview& verdict) { return verdict.grade == Grade::Sound; });
    std::ranges::stable_sort(verdicts, std::greater(), &MoveReview::loss);
    verdicts.resize(std::min<std::size_t>(verdicts.size(), 3));
    std::ranges::sort(verdicts, {}, &MoveReview::ply);
    return verdicts;
}

} // namespace sightline
