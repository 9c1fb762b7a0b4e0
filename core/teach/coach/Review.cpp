#include "teach/coach/Review.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Phrase.h"
#include "chess/rules/MoveGen.h"
#include "teach/coach/Ideas.h"
#include "teach/coach/Praise.h"
#include "teach/coach/ReviewNotes.h"
#include "teach/coach/Tactics.h"

namespace sightline {
namespace {

/// Within this a move is as good as the engine's own.
constexpr Chances lossWithinNoise = 2;
constexpr int mostBestMovesPraised = 2;

/// The score of a position, from that of the position after the best move.
EngineScore oneMoveEarlier(EngineScore score) {
    return {score.unit, score.isMate() && score.value <= 0 ? 1 - score.value : -score.value};
}

Opinion lineOf(Move move, const Opinion& reply) {
    Opinion played{oneMoveEarlier(reply.score), reply.line};
    played.line.insert(played.line.begin(), move);
    return played;
}

} // namespace

std::string MoveReview::label() const {
    const auto nag = glyph();
    return moveNumberOf(before) + ' ' + localSanOf(before, move) + (nag ? signOf(*nag) : std::string());
}

std::string MoveReview::heading() const {
    return grade == Grade::Sound ? nameOf(praise) : nameOf(grade);
}

std::optional<Nag> MoveReview::glyph() const {
    if (grade != Grade::Sound)
        return glyphOf(grade);
    if (praise == Praise::Sacrifice)
        return Nag::Brilliant;
    return praise == Praise::OnlyMove ? std::optional(Nag::Good) : std::nullopt;
}

std::optional<Badge> MoveReview::badge() const {
    if (const auto nag = glyph())
        return badgeOf({.nags = {*nag}});
    if (praise == Praise::None)
        return std::nullopt;
    return praise == Praise::Book ? Badge::Book : Badge::Best;
}

Explanation MoveReview::withoutAnswer() const {
    if (grade == Grade::Sound)
        return {Motif::None,
                isBest() ? phrase("That is the best move.") : phrase("That is a good move too.")};
    const bool loses = !explanation.missed;
    if (loses)
        return explanation;
    const Chances kept = mover() == Color::White ? chancesForWhite : 100 - chancesForWhite;
    if (kept >= 40)
        return {Motif::None, phrase("That is safe, but there is something better. Have another look.")};
    return {Motif::None, phrase("There is a better move. Have another look.")};
}

Explanation MoveReview::inFull() const {
    Explanation purpose = purposeOf(before, move, evidence.lastCapture);
    if (grade == Grade::Sound)
        return praise == Praise::None ? purpose : explanation;
    Explanation full = explanation;
    const std::string turn =
        grade == Grade::Inaccuracy ? phrase("But there is better.") : phrase("But it is a mistake.");
    if (explanation.motif != Motif::Stalemate || !explanation.line.empty())
        full.text = purpose.text + ' ' + turn + ' ' + explanation.text;
    return full;
}

Review::Review(const GameTree& tree, NodeId end, int firstPly) : steps_{{tree.start()}}, firstPly_(firstPly) {
    for (const NodeId id : tree.pathTo(end)) {
        steps_.back().move = tree[id].move;
        for (const Nag nag : annotatorsGlyphs(tree[id].annotation))
            if (nag == Nag::Good || nag == Nag::Brilliant || nag == Nag::Interesting)
                steps_.back().intent = Intent::Sacrifice;
        steps_.push_back({tree[id].position});
    }
    if (const Status status = tree.statusAt(end); status == Status::Checkmate)
        steps_.back().opinion = Opinion{{EngineScore::Unit::MovesToMate, 0}};
    else if (endsGame(status))
        steps_.back().opinion = Opinion();
    for (Step& each : steps_)
        if (!each.opinion && countLegalMoves(each.position) == 0) // a record may pass in stalemate
            each.opinion = Opinion();
}

std::optional<Square> Review::lastCapture(int ply) const {
    return ply == 0 ? std::nullopt : captureSquareOf(position(ply - 1), move(ply - 1));
}

Chances Review::apparentLoss(int ply) const {
    const auto& before = step(ply).opinion;
    const auto& after = step(ply + 1).opinion;
    return before && after ? chancesOf(before->score) - chancesOf(oneMoveEarlier(after->score)) : 0;
}

MoveReview Review::judge(int ply, const Opinion& best, const Opinion& reply, EngineScore inHindsight) const {
    const Step& here = step(ply);
    MoveReview verdict{ply, here.position, here.move};
    verdict.evidence = {here.position,     here.move,        best,       reply,
                        here.alternatives, lastCapture(ply), here.intent};
    const bool white = verdict.mover() == Color::White;
    const Chances chances = chancesOf(oneMoveEarlier(reply.score));
    if (!reply.score.isMate() || reply.score.value != 0)
        verdict.scoreForWhite = white ? -reply.score : reply.score;
    verdict.chancesForWhite = white ? chances : 100 - chances;
    if (here.move.isNull() || verdict.isBest())
        return verdict;
    verdict.loss = std::max(0.0, chancesOf(best.score) - std::max(chances, chancesOf(inHindsight)));
    verdict.grade = gradeOf(verdict.loss);
    // A sacrifice that the game went on to justify is no slip.
    const bool provedSound = inHindsight.worth() > oneMoveEarlier(reply.score).worth() &&
                             inHindsight.worth() >= best.score.worth();
    if (verdict.grade < Grade::Mistake && !provedSound && isSlip(verdict.evidence))
        verdict.grade = Grade::Mistake;
    if (verdict.grade != Grade::Sound) {
        verdict.betterLine = best.line;
        verdict.explanation = explainMistake(verdict.evidence);
    }
    return verdict;
}

/// Works backwards, since what the game went on to show is a deeper search of the moves played. A move is
/// marked only for what it loses both as it seemed and with that hindsight: this is what spares a sacrifice
/// whose point lies beyond the engine's horizon.
std::vector<MoveReview> Review::verdicts() const {
    std::vector<MoveReview> judged;
    std::optional<Opinion> next;
    EngineScore nextInHindsight;
    for (int ply = plies(); ply >= firstPly_; --ply) {
        const Step& here = step(ply);
        // An engine may give no score for a forced move.
        const bool forced = next && !here.opinion && countLegalMoves(here.position) == 1;
        if (!next || (!here.opinion && !forced)) {
            next = here.opinion;
            nextInHindsight = next.value_or(Opinion()).score;
            continue;
        }
        const Opinion best = forced ? lineOf(here.move, *next) : *here.opinion;
        const EngineScore inHindsight = oneMoveEarlier(nextInHindsight);
        judged.push_back(judge(ply, best, *next, inHindsight));
        const bool agrees = here.move.isNull() || judged.back().isBest();
        nextInHindsight = agrees || inHindsight.worth() > best.score.worth() ? inHindsight : best.score;
        next = best;
    }
    std::reverse(judged.begin(), judged.end());
    addPraise(judged);
    return judged;
}

void Review::addPraise(std::vector<MoveReview>& verdicts) const {
    ByColor<int> bestMoves;
    const MoveReview* previous = nullptr;
    const MoveReview* ownPrevious = nullptr;
    for (MoveReview& verdict : verdicts) {
        const Step& here = step(verdict.ply);
        const bool followsMistake = previous != nullptr && previous->ply + 1 == verdict.ply &&
                                    previous->grade >= Grade::Mistake && !previous->explanation.missed;
        // The rest of a combination has been praised with its first move.
        const bool follows = ownPrevious != nullptr && ownPrevious->praise > Praise::Book && !followsMistake;
        ownPrevious = std::exchange(previous, &verdict);
        if (verdict.grade != Grade::Sound || verdict.move.isNull())
            continue;
        if (!here.opening.empty()) {
            verdict.praise = Praise::Book;
            verdict.explanation = purposeOf(verdict.before, verdict.move, verdict.evidence.lastCapture);
            verdict.explanation.text =
                phrase("This opening has a name: %1.", here.opening) + ' ' + verdict.explanation.text;
        } else if ((verdict.isBest() || apparentLoss(verdict.ply) <= lossWithinNoise) && !follows) {
            std::tie(verdict.praise, verdict.explanation) =
                praiseFor(verdict.before, lineOf(verdict.move, verdict.evidence.reply),
                          verdict.evidence.lastCapture, {here.lead, followsMistake});
        }
        if (verdict.praise == Praise::Best && ++bestMoves[verdict.mover()] > mostBestMovesPraised) {
            verdict.praise = Praise::None;
            verdict.explanation = {};
        }
    }
}

std::optional<double> accuracyOf(const std::vector<MoveReview>& verdicts, Color side) {
    std::vector<MoveCost> costs;
    costs.reserve(verdicts.size());
    for (const MoveReview& verdict : verdicts)
        costs.push_back({verdict.mover(), verdict.loss, verdict.chancesForWhite});
    return accuracyOf(costs, side);
}

std::vector<MoveReview> decidingMoments(std::vector<MoveReview> verdicts) {
    std::erase_if(verdicts, [](const MoveReview& verdict) { return verdict.grade == Grade::Sound; });
    std::ranges::stable_sort(verdicts, std::greater(), [](const MoveReview& verdict) {
        return std::pair(verdict.grade, verdict.loss);
    });
    verdicts.resize(std::min<std::size_t>(verdicts.size(), 3));
    std::ranges::sort(verdicts, {}, &MoveReview::ply);
    return verdicts;
}

} // namespace sightline
