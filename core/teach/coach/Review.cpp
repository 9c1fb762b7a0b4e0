#include "teach/coach/Review.h"

#include "chess/notation/MoveWriter.h"
#include "chess/notation/Phrase.h"
#include "chess/pgn/Comment.h"
#include "chess/rules/MoveGen.h"
#include "chess/tactics/Patterns.h"
#include "data/famous/Openings.h"
#include "data/text/QtText.h"
#include "teach/coach/Ideas.h"
#include "teach/coach/Praise.h"
#include "teach/coach/Prover.h"
#include "teach/coach/ReviewNotes.h"

#include <cmath>

namespace sightline {
namespace {

/// Within this a move is as good as the engine's own.
constexpr Chances lossWithinNoise = 2;
constexpr int mostBestMovesPraised = 2;
/// Engines frown on gambits and differ on quiet openings, so a move that has a name must lose more.
constexpr Chances leastLossInBook = 12;

/// What the move loses in the second look at both its positions, if it got one.
std::optional<Chances> lossInSecondLook(const Evidence& evidence) {
    const std::vector<Opinion> best = answerTo(secondLookAfter({}), evidence.findings);
    const std::vector<Opinion> replies = answerTo(secondLookAfter({evidence.played}), evidence.findings);
    if (best.empty() || replies.empty())
        return std::nullopt;
    return chancesOf(best.front().score) - chancesOf(oneMoveEarlier(replies.front().score));
}

/// In a won game that costs no chances, but it earns no praise.
bool missesMate(const Evidence& evidence) {
    return matesWithin(evidence.best.score, longestMateShown) &&
           oneMoveEarlier(evidence.reply.score).worth() < evidence.best.score.worth();
}

bool isSameCase(const std::optional<MoveReview>& known, const MoveReview& verdict) {
    return known && known->evidence == verdict.evidence && known->loss == verdict.loss &&
           known->vindicated == verdict.vindicated;
}

std::optional<EngineScore> givenScoreOf(const Node& node) {
    const std::string text = commandIn(node.annotation.comment, "eval");
    const bool mates = text.starts_with('#');
    bool isNumber = false;
    // A depth may follow, after a comma.
    const double number = qt(text).mid(mates ? 1 : 0).section(u',', 0, 0).toDouble(&isNumber);
    if (!isNumber || !(std::abs(number) < 10'000) || (mates && std::abs(number) < 1))
        return std::nullopt;
    const EngineScore forWhite{mates ? EngineScore::Unit::MovesToMate : EngineScore::Unit::Centipawns,
                               static_cast<int>(std::lround(mates ? number : 100 * number))};
    return node.position.sideToMove() == Color::White ? forWhite : -forWhite;
}

} // namespace

std::string MoveReview::label() const {
    const auto nag = glyph();
    return moveNumberOf(before) + ' ' + localSanOf(before, move) + (nag ? signOf(*nag) : std::string());
}

std::string MoveReview::heading() const {
    return grade == Grade::Sound ? nameOf(praise) : nameOf(grade);
}

std::string MoveReview::title() const {
    return isMarked() ? label() + "  " + heading() : label();
}

MoveReview MoveReview::keepingAnswerBack() const {
    MoveReview kept = *this;
    kept.explanation.remedy.clear();
    if (explanation.missed)
        kept.explanation = {};
    return kept;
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
    const bool loses = !explanation.missed && !explanation.text.empty();
    if (loses)
        return explanation;
    const Chances kept = mover() == Color::White ? chancesForWhite : 100 - chancesForWhite;
    if (kept >= 40)
        return {Motif::None, phrase("That is safe, but there is something better. Have another look.")};
    return {Motif::None, phrase("There is a better move. Have another look.")};
}

Explanation MoveReview::inFull() const {
    if (grade == Grade::Sound)
        return praise == Praise::None ? purposeOf(before, move, evidence.lastCapture) : explanation;
    // What a move seems to win or to save is no purpose where it is proved to lose.
    Explanation full = explanation;
    const std::vector<Idea> ideas = ideasOf(before, move, evidence.lastCapture);
    const bool isRefuted = !explanation.missed && explanation.outcome != Explanation::Outcome::None;
    const bool seemsGood = !ideas.empty() && ideas.front().kind < Idea::Kind::Castles;
    if (ideas.empty() || (isRefuted && seemsGood))
        return full;
    const std::string turn = isRefuted ? phrase("But there is a catch.") : phrase("But there is better.");
    full.text =
        phrase("It %1.", ideas.front().clause) + ' ' + turn + (full.text.empty() ? "" : ' ' + full.text);
    return full;
}

Review::Review(const GameTree& tree, NodeId end, int firstPly) : steps_{{tree.start()}}, firstPly_(firstPly) {
    const Openings& openings = Openings::installed();
    const Opening* opening = openings.of(tree, end);
    bool isInBook = opening != openings.of(tree, NodeId::Root);
    for (const NodeId id : tree.pathTo(end)) {
        bookPlies_ += isInBook ? 1 : 0;
        isInBook = isInBook && openings.of(tree, id) != opening;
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

void Review::revise(int ply, Opinion opinion) {
    std::optional<Opinion>& current = step(ply).opinion;
    if (current) {
        addFinding(ply, {firstLookAfter({}), {*current}});
        if (ply > firstPly_)
            addFinding(ply - 1, {firstLookAfter({move(ply - 1)}), {*current}});
    }
    current = std::move(opinion);
}

bool Review::isSecondLook(int ply, const Query& query) const {
    return query == secondLookAfter({}) || query == secondLookAfter({move(ply)});
}

Review Review::ofSide(const GameTree& tree, Color side) {
    Review review(tree, tree.endOfLine(NodeId::Root));
    review.side_ = side;
    for (const NodeId id : tree.mainLine()) {
        Step& reached = review.step(tree[id].ply);
        reached.given = reached.opinion ? reached.opinion->score : givenScoreOf(tree[id]);
    }
    return review;
}

bool Review::isSuspect(int ply) const {
    // In a decided game a slip costs no chances, but it shows in the score.
    constexpr int fallOfASlip = 250;
    constexpr int shortMate = 3;
    if (ply < firstPly_ || ply >= plies())
        return false;
    const auto loss = givenLoss(ply);
    if (!loss || !covers(ply))
        return !loss;
    const EngineScore before = *step(ply).given;
    const EngineScore after = oneMoveEarlier(*step(ply + 1).given);
    const auto isShortMate = [](EngineScore score) {
        return score.isMate() && std::abs(score.value) <= shortMate;
    };
    const int fall = before.worth() - after.worth();
    return *loss >= doubtfulLoss || fall >= fallOfASlip ||
           (fall > 0 && (isShortMate(before) || isShortMate(after)));
}

bool Review::needsOpinion(int ply) const {
    const bool isOver = opinion(ply) && opinion(ply)->line.empty();
    return !isOver && (isSuspect(ply) || isSuspect(ply - 1));
}

Chances Review::apparentLoss(int ply) const {
    const auto& before = step(ply).opinion;
    const auto& after = step(ply + 1).opinion;
    return before && after ? chancesOf(before->score) - chancesOf(oneMoveEarlier(after->score)) : 0;
}

std::optional<Chances> Review::givenLoss(int ply) const {
    const auto& before = step(ply).given;
    const auto& after = step(ply + 1).given;
    if (!before || !after)
        return std::nullopt;
    return std::max(0.0, chancesOf(*before) - chancesOf(oneMoveEarlier(*after)));
}

MoveReview Review::scored(int ply, EngineScore after) const {
    MoveReview verdict{ply, position(ply), move(ply)};
    const bool white = verdict.mover() == Color::White;
    const Chances chances = chancesOf(oneMoveEarlier(after));
    if (!after.isMate() || after.value != 0)
        verdict.scoreForWhite = white ? -after : after;
    verdict.chancesForWhite = white ? chances : 100 - chances;
    return verdict;
}

MoveReview Review::judge(int ply, const Opinion& best, const Opinion& reply, EngineScore inHindsight) const {
    const Step& here = step(ply);
    MoveReview verdict = scored(ply, reply.score);
    verdict.evidence = {.before = here.position, .played = here.move, .best = best, .reply = reply};
    verdict.evidence.findings = here.findings;
    verdict.evidence.lastCapture = lastCapture(ply);
    verdict.evidence.intent = here.intent;
    verdict.evidence.isVouched = isVouched_;
    if (here.move.isNull() || verdict.isBest())
        return verdict;
    const EngineScore seemed = oneMoveEarlier(reply.score);
    const Chances loss = chancesOf(best.score) - std::max(chancesOf(seemed), chancesOf(inHindsight));
    verdict.loss = std::max(0.0, (loss + lossInSecondLook(verdict.evidence).value_or(loss)) / 2);
    verdict.vindicated = inHindsight.worth() > std::max(seemed.worth(), -decidedScore) &&
                         inHindsight.worth() >= best.score.worth();
    if (isSameCase(here.explained, verdict))
        return *here.explained;
    verdict.grade = ply < bookPlies_ && verdict.loss < leastLossInBook ? Grade::Sound : gradeOf(verdict.loss);
    if (verdict.grade != Grade::Sound)
        verdict.betterLine = best.line;
    return verdict;
}

/// It counts for accuracy, and is never marked: no engine has named a better move.
std::optional<MoveReview> Review::judgeByGivenScores(int ply) const {
    const auto loss = givenLoss(ply);
    if (!loss)
        return std::nullopt;
    MoveReview verdict = scored(ply, *step(ply + 1).given);
    verdict.loss = *loss;
    return verdict;
}

/// Works backwards, since what the game went on to show is a deeper search of the moves played. A move is
/// marked only for what it loses both as it seemed and with that hindsight: this is what spares a sacrifice
/// whose point lies beyond the engine's horizon.
std::vector<MoveReview> Review::graded() const {
    std::vector<MoveReview> judged;
    std::optional<Opinion> next = opinion(plies());
    EngineScore nextInHindsight = next.value_or(Opinion()).score;
    for (int ply = plies() - 1; ply >= firstPly_; --ply) {
        const Step& here = step(ply);
        // An engine may give no score for a forced move.
        const bool forced = next && !here.opinion && countLegalMoves(here.position) == 1;
        if (!next || (!here.opinion && !forced) || !isSuspect(ply)) {
            if (auto verdict = judgeByGivenScores(ply))
                judged.push_back(std::move(*verdict));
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
    return judged;
}

void Review::explain() {
    for (MoveReview& verdict : graded()) {
        std::optional<MoveReview>& known = step(verdict.ply).explained;
        if (isSameCase(known, verdict) || verdict.move.isNull() || verdict.isBest() || !covers(verdict.ply))
            continue;
        if (verdict.grade < Grade::Mistake && !verdict.vindicated && isSlip(verdict.evidence))
            verdict.grade = Grade::Mistake;
        if (verdict.grade != Grade::Sound) {
            verdict.betterLine = verdict.evidence.best.line;
            verdict.explanation = explainMistake(
                verdict.evidence, verdict.grade == Grade::Inaccuracy ? Remarks::IfProved : Remarks::Always);
        }
        known = std::move(verdict);
    }
}

std::vector<MoveReview> Review::verdicts() const {
    Review whole = *this;
    whole.explain();
    std::vector<MoveReview> judged = whole.graded();
    if (!side_)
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
        if (verdict.ply + 1 == bookPlies_ && !opening_.empty()) {
            verdict.praise = Praise::Book;
            verdict.explanation = purposeOf(verdict.before, verdict.move, verdict.evidence.lastCapture);
            verdict.explanation.text =
                phrase("This opening has a name: %1.", opening_) + ' ' + verdict.explanation.text;
        } else if (const Chances doubt = verdict.isBest() ? doubtfulLoss : lossWithinNoise;
                   apparentLoss(verdict.ply) <= doubt && !follows && !missesMate(verdict.evidence)) {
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
