#include "teach/coach/Reviewer.h"

#include "chess/rules/MoveGen.h"
#include "data/famous/Openings.h"
#include "teach/coach/Praise.h"

#include <cmath>

namespace sightline {
namespace {

using Effort = Adviser::Effort;

/// Beyond this a blunder is not in doubt.
constexpr Chances certainLoss = 20;
/// A quick answer is given after so many rounds of proofs.
constexpr int mostQuickRounds = 3;
constexpr int lastEarlyMove = 5;

int positionsIn(const Review& review) {
    return review.plies() - review.firstPly() + 1;
}

/// What all the longer looks may cost, in glances: a bound on the review's time, however wild the game. A
/// short game may take as long as one of 40 moves. The doubtful moves get up to a third, and proofs the rest.
int allowanceFor(const Review& review) {
    constexpr int positionsOfUsualGame = 81;
    return std::max(positionsOfUsualGame, positionsIn(review)) * 8 / 3;
}

/// No move can gain, so the engine has misjudged the position before this one, and perhaps the move before
/// that.
bool surprisesEngine(const Review& review, int ply) {
    return ply > review.firstPly() && review.covers(ply - 1) && !review.move(ply).isNull() &&
           -review.apparentLoss(ply) >= leastLoss[Grade::Mistake];
}

/// The engine's own choice is not above doubt: the position after it may show what it overlooked.
bool isInDoubt(const Review& review, const MoveReview& verdict, Reviewer::Depth depth) {
    const Chances loss = review.apparentLoss(verdict.ply);
    if (const auto given = review.givenLoss(verdict.ply);
        given && !verdict.isBest() && gradeOf(*given) == gradeOf(loss))
        return false;
    // A longer look adds nothing to a blunder that the board has proved by itself, or that will be probed if
    // it cannot be, unless the engine sees so much in return that the move may be a sacrifice.
    const Explanation& told = verdict.explanation;
    const bool isPaidFor = !told.missed && told.size > 0 && verdict.evidence.reply.score.worth() <= 0;
    const bool isSeenTo = depth == Reviewer::Depth::Full || (told.size > 0 && told.queries.empty());
    if (verdict.loss >= certainLoss && isSeenTo && !isPaidFor)
        return false;
    // In the first moves a glance tells too little for any mark.
    const bool isEarly = verdict.before.moveNumber() <= lastEarlyMove;
    return review.covers(verdict.ply) &&
           (loss >= doubtfulLoss || verdict.grade >= (isEarly ? Grade::Inaccuracy : Grade::Mistake));
}

} // namespace

Review reviewOfGame(const GameTree& tree) {
    const NodeId end = tree.endOfLine(NodeId::Root);
    Review review(tree, end);
    if (const Opening* opening = Openings::installed().of(tree, end))
        review.nameOpening(opening->name.toStdString());
    return review;
}

Reviewer::Reviewer(Adviser& adviser, QObject* parent) : QObject(parent), adviser_(&adviser) {
    kickOff_.setSingleShot(true);
    connect(&kickOff_, &QTimer::timeout, this, [this] {
        if (positionsIn(review_) > mostPlies + 1)
            return fail(tr("A review takes games of up to %1 moves.").arg(mostPlies / 2));
        plan();
    });
    connect(&adviser, &Adviser::failed, this, [this](const QString& message) {
        if (isRunning())
            fail(message);
    });
}

Reviewer::Reviewer(EngineSpec engine, QObject* parent) : Reviewer(*new Adviser(std::move(engine)), parent) {
    adviser_->setParent(this);
}

void Reviewer::start(Review review, Depth depth) {
    cancel();
    review_ = std::move(review);
    depth_ = depth;
    round_ = Round::Start;
    kickOff_.start();
}

void Reviewer::cancel() {
    if (adviser_)
        adviser_->cancel(this);
    thinker_.cancel();
    kickOff_.stop();
    verdicts_.clear();
    studied_.clear();
    challenged_.clear();
    revised_.clear();
    longLooks_.clear();
    spent_ = 0;
    proofRounds_ = 0;
    answers_ = 0;
    heardScore_ = false;
    round_ = Round::Done;
}

/// A review asks about twice as many questions as it has positions.
double Reviewer::progress() const {
    return isRunning() ? std::min(0.97, answers_ / (1.9 * positionsIn(review_))) : 1;
}

QString Reviewer::gaps() const {
    int unknown = 0;
    for (int ply = review_.firstPly(); ply <= review_.plies(); ++ply)
        if (review_.needsOpinion(ply) && !review_.opinion(ply) && countLegalMoves(review_.position(ply)) > 1)
            ++unknown;
    if (unknown == 0)
        return {};
    return (tr("Positions that could not be judged: %1.").arg(unknown) + ' ' + adviser_->lastProblem())
        .trimmed();
}

/// Once a round is answered, works out what follows from it.
void Reviewer::advance() {
    if (!isRunning() || adviser_->owes(this))
        return;
    const auto think = [review = review_, isLast = round_ == Round::Praise] {
        Review thought = review;
        thought.explain();
        return std::pair(thought, isLast ? thought.verdicts() : thought.graded());
    };
    thinker_.run(think, [this](std::pair<Review, std::vector<MoveReview>> thought) {
        std::tie(review_, verdicts_) = std::move(thought);
        plan();
    });
}

/// Goes on to the first round that has something to ask.
void Reviewer::plan() {
    switch (round_) {
    case Round::Start:
        round_ = Round::Glance;
        planGlances();
        break;
    case Round::Glance:
        if (!heardScore_ && !adviser_->lastProblem().isEmpty() && answers_ > 0)
            return fail(adviser_->lastProblem());
        if (!heardScore_ && answers_ > 2)
            return fail(
                tr("%1 gave no evaluations, so it cannot review a game.").arg(adviser_->engine().name));
        review_.setTrust(adviser_->vouchesForDefences());
        round_ = Round::Study;
        [[fallthrough]];
    case Round::Study:
        if (planStudies() || learnFromGame() || planChallenges())
            break;
        round_ = Round::Proof;
        if (depth_ == Depth::Full)
            planRivals();
        [[fallthrough]];
    case Round::Proof:
        if (!learnFromGame() && !planProofs())
            round_ = Round::Praise;
        break;
    case Round::Praise:
        round_ = Round::Done;
        emit finished();
        return;
    case Round::Done: return;
    }
    advance();
}

/// What the adviser remembers costs nothing.
Effort Reviewer::longLookAt(const SearchRequest& request, Effort wanted) {
    for (const auto& [asked, effort] : longLooks_)
        if (asked == request)
            return effort;
    const int left = depth_ == Depth::Quick ? 0 : allowanceFor(review_) - spent_;
    if (left < static_cast<int>(wanted))
        return wanted == Effort::Probe ? longLookAt(request) : Effort::Glance;
    spent_ += static_cast<int>(wanted);
    longLooks_.emplace_back(request, wanted);
    return wanted;
}

SearchRequest Reviewer::requestAt(int ply) const {
    SearchRequest request{review_.position(0)};
    for (int earlier = 0; earlier < ply; ++earlier)
        request.moves.push_back(review_.move(earlier));
    return request;
}

void Reviewer::noteAnswer() {
    ++answers_;
    emit progressed();
    advance();
}

void Reviewer::ask(const SearchRequest& request, Effort effort,
                   std::function<void(const EngineLines&)> take) {
    adviser_->ask(this, request, effort, [this, take = std::move(take)](const EngineLines& lines) {
        if (!lines.empty()) {
            heardScore_ = true;
            take(lines);
        }
        noteAnswer();
    });
}

void Reviewer::askOpinion(int ply, Effort effort) {
    ask(requestAt(ply), effort, [this, ply](const EngineLines& lines) {
        review_.setOpinion(ply, {lines.front().score, lines.front().moves});
    });
}

void Reviewer::planGlances() {
    for (int ply = review_.firstPly(); ply <= review_.plies(); ++ply)
        if (review_.needsOpinion(ply))
            askOpinion(ply, Effort::Glance);
}

/// Moves on the border of a blunder come first: their verdict is the likeliest to change.
bool Reviewer::planStudies() {
    if (depth_ == Depth::Quick || !challenged_.empty())
        return false;
    std::vector<const MoveReview*> doubtful;
    for (const MoveReview& verdict : verdicts_)
        if (isInDoubt(review_, verdict, depth_) || surprisesEngine(review_, verdict.ply))
            doubtful.push_back(&verdict);
    std::ranges::stable_sort(doubtful, {}, [this](const MoveReview* verdict) {
        return std::abs(std::abs(review_.apparentLoss(verdict->ply)) - leastLoss[Grade::Blunder]);
    });
    for (const MoveReview* verdict : doubtful) {
        if ((depth_ == Depth::Full ? 5 : 3) * spent_ >= allowanceFor(review_))
            break;
        for (int each = verdict->ply; each <= verdict->ply + 1; ++each)
            if (review_.opinion(each) && review_.needsOpinion(each) && studied_.insert(each).second)
                askOpinion(each, longLookAt(requestAt(each)));
    }
    return adviser_->owes(this);
}

/// Where the game found a move that even the longer look overlooks, that becomes the best move.
bool Reviewer::learnFromGame() {
    bool learnt = false;
    for (int ply = review_.firstPly(); ply < review_.plies(); ++ply) {
        if (surprisesEngine(review_, ply) && (studied_.contains(ply) || revised_.contains(ply)) &&
            !challenged_.contains(ply + 1)) {
            review_.setOpinion(ply, lineOf(review_.move(ply), *review_.opinion(ply + 1)));
            learnt = true;
        }
    }
    return learnt;
}

bool Reviewer::planChallenges() {
    for (const MoveReview& verdict : verdicts_) {
        const bool disappoints = verdict.isBest() && !verdict.move.isNull() &&
                                 review_.apparentLoss(verdict.ply) >= leastLoss[Grade::Mistake];
        if (disappoints && review_.covers(verdict.ply) && countLegalMoves(verdict.before) > 1 &&
            challenged_.insert(verdict.ply).second)
            challenge(verdict.ply);
    }
    return adviser_->owes(this);
}

/// The engine chose the move played, and then disliked where it leads. Its next choice may be just as blind,
/// so that takes the place of the best move only if the position after it is better too.
void Reviewer::challenge(int ply) {
    SearchRequest request = requestAt(ply);
    request.limits.lines = 2;
    const Opinion played = lineOf(review_.move(ply), *review_.opinion(ply + 1));
    const Effort effort = longLookAt(request);
    ask(request, effort, [this, ply, played, effort](const EngineLines& lines) {
        const EngineLine& rival =
            lines.front().moves.front() == review_.move(ply) ? lines.back() : lines.front();
        const Move move = rival.moves.front();
        if (move == review_.move(ply) || rival.score.worth() <= played.score.worth())
            return;
        SearchRequest after = requestAt(ply);
        after.moves.push_back(move);
        if (!after.isSearchable())
            return review_.setOpinion(ply, {rival.score, rival.moves});
        ask(after, effort, [this, ply, played, move](const EngineLines& replies) {
            const Opinion tested = lineOf(move, {replies.front().score, replies.front().moves});
            if (tested.score.worth() > played.score.worth())
                review_.setOpinion(ply, tested);
        });
    });
}

bool Reviewer::planProofs() {
    if (++proofRounds_ > (depth_ == Depth::Quick ? mostQuickRounds : mostProofRounds))
        return false;
    // A mistake and the move that fails to punish it often ask the same. That is searched only once.
    std::vector<SearchRequest> requests;
    std::vector<std::vector<std::pair<int, Query>>> askers;
    for (const MoveReview& verdict : verdicts_) {
        for (const Query& query : verdict.explanation.queries) {
            const SearchRequest request = requestFor(query, requestAt(verdict.ply));
            const auto index =
                static_cast<std::size_t>(std::ranges::find(requests, request) - requests.begin());
            if (index == requests.size()) {
                requests.push_back(request);
                askers.emplace_back();
            }
            askers[index].emplace_back(verdict.ply, query);
        }
    }
    for (std::size_t index = 0; index < requests.size(); ++index) {
        const auto& waiting = askers[index];
        const Effort effort = effortFor(requests[index], waiting.front().first, waiting.front().second);
        adviser_->ask(this, requests[index], effort, [this, waiting, effort](const EngineLines& lines) {
            for (const auto& [ply, query] : waiting)
                noteFinding(ply, findingOf(query, lines), effort);
            noteAnswer();
        });
    }
    return !requests.empty();
}

/// A probe takes the place of the opinion that the review had.
void Reviewer::noteFinding(int ply, const Finding& finding, Effort effort) {
    review_.addFinding(ply, finding);
    const int seen = ply + static_cast<int>(finding.query.moves.size());
    const bool revises = effort == Effort::Probe && review_.isSecondLook(ply, finding.query);
    if (revises && !finding.opinions.empty() && !challenged_.contains(seen) && revised_.insert(seen).second)
        review_.revise(seen, finding.opinions.front());
}

/// A mistake that is hard to explain is often the engine's own, so a full review looks at it longest.
Effort Reviewer::effortFor(const SearchRequest& request, int ply, const Query& query) {
    if (!query.thorough)
        return Effort::Glance;
    const bool probes = depth_ == Depth::Full && review_.isSecondLook(ply, query);
    return longLookAt(request, probes ? Effort::Probe : Effort::Study);
}

/// How good the rivals of a best move are decides whether it is praised.
void Reviewer::planRivals() {
    for (const MoveReview& verdict : verdicts_) {
        const int ply = verdict.ply;
        const bool undecided = std::abs(verdict.chancesForWhite - 50) < 40;
        if (verdict.isBest() && !verdict.move.isNull() && undecided && verdict.before.moveNumber() > 5 &&
            !isObvious(verdict.before, verdict.move, verdict.evidence.lastCapture)) {
            SearchRequest request = requestAt(ply);
            request.limits.lines = 2;
            ask(request, Effort::Glance, [this, ply](const EngineLines& lines) {
                if (lines.size() == 2 && lines[0].moves.front() == review_.move(ply))
                    review_.setLead(ply, chancesOf(lines[0].score) - chancesOf(lines[1].score));
            });
        }
    }
}

void Reviewer::fail(const QString& message) {
    cancel();
    emit failed(message);
}

} // namespace sightline
