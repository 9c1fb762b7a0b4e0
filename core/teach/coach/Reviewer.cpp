#include "teach/coach/Reviewer.h"

#include "chess/rules/MoveGen.h"
#include "data/famous/Openings.h"
#include "teach/coach/Patterns.h"
#include "teach/coach/PlayedLine.h"
#include "teach/coach/Praise.h"
#include "teach/coach/Tactics.h"

#include <cmath>

namespace sightline {
namespace {

using Effort = Adviser::Effort;

constexpr Chances doubtfulLoss = 7;
/// Beyond this the verdict is not in doubt, and only the refutation is worth a longer look.
constexpr Chances certainLoss = 30;
constexpr int mostLengthenings = 2;
constexpr int pliesOfAWholeLine = 8;

int positionsIn(const Review& review) {
    return review.plies() - review.firstPly() + 1;
}

/// A bound on the whole review's time, however wild the game.
int mostStudies(const Review& review) {
    return std::max(8, positionsIn(review) / 3);
}

std::vector<Move> joined(std::vector<Move> first, const std::vector<Move>& rest) {
    first.insert(first.end(), rest.begin(), rest.end());
    return first;
}

bool needsAlternatives(const MoveReview& verdict) {
    const Explanation& told = verdict.explanation;
    const bool settled = told.motif == Motif::Mate || told.motif == Motif::Stalemate ||
                         (isClassic(told.motif) && !told.missed);
    return verdict.grade >= Grade::Mistake && verdict.evidence.reply.line.size() > 1 && !settled;
}

/// Whether the line stops before it has shown what it wins: early, in an exchange, or short of its mate.
bool stopsShort(const Position& position, const Opinion& opinion) {
    const PlayedLine line(position, opinion.line);
    const Position& end = line.position(line.size());
    if (countLegalMoves(end) == 0 || line.size() >= 2 * pliesOfAWholeLine)
        return false;
    return line.size() < pliesOfAWholeLine || opinion.score.isMate() || isPawnEnding(end) ||
           (line.size() < 12 && (end.inCheck() || richestCapture(end)));
}

} // namespace

Review reviewOfGame(const GameTree& tree) {
    const std::vector<NodeId> line = tree.mainLine();
    Review review(tree, tree.endOfLine(NodeId::Root));
    const Openings& openings = Openings::installed();
    const Opening* last = line.empty() ? nullptr : openings.of(tree, line.back());
    if (last == nullptr || last == openings.of(tree, NodeId::Root))
        return review;
    const auto reached = std::ranges::find(line, last, [&](NodeId id) { return openings.of(tree, id); });
    review.setBookMove(static_cast<int>(reached - line.begin()), last->name.toStdString());
    return review;
}

Reviewer::Reviewer(EngineSpec engine, QObject* parent) : QObject(parent), adviser_(std::move(engine)) {
    kickOff_.setSingleShot(true);
    connect(&kickOff_, &QTimer::timeout, this, [this] {
        if (positionsIn(review_) > mostPlies + 1)
            return fail(tr("A review takes games of up to %1 moves.").arg(mostPlies / 2));
        advance();
    });
    connect(&adviser_, &Adviser::failed, this, &Reviewer::fail);
}

void Reviewer::start(Review review, Depth depth) {
    cancel();
    review_ = std::move(review);
    depth_ = depth;
    round_ = Round::Start;
    kickOff_.start();
}

void Reviewer::cancel() {
    adviser_.cancel();
    kickOff_.stop();
    studied_.clear();
    lengthenings_ = 0;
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
        unknown += !review_.opinion(ply) && countLegalMoves(review_.position(ply)) > 1 ? 1 : 0;
    if (unknown == 0 || positionsIn(review_) == 1)
        return {};
    return (tr("Positions that could not be judged: %1.").arg(unknown) + ' ' + adviser_.lastProblem())
        .trimmed();
}

/// Plans rounds until one of them has something to ask.
void Reviewer::advance() {
    while (adviser_.pending() == 0) {
        switch (round_) {
        case Round::Start:
            round_ = Round::Glance;
            planGlances();
            break;
        case Round::Glance:
            if (!heardScore_ && !adviser_.lastProblem().isEmpty() && answers_ > 0)
                return fail(adviser_.lastProblem());
            if (!heardScore_ && answers_ > 2)
                return fail(
                    tr("%1 gave no evaluations, so it cannot review a game.").arg(adviser_.engine().name));
            round_ = Round::Study;
            break;
        case Round::Study:
            if (depth_ == Depth::Quick || !planStudies())
                round_ = Round::Lengthen;
            break;
        case Round::Lengthen:
            if (!planLengthening()) {
                round_ = Round::NaturalAnswers;
                planNaturalAnswers();
            }
            break;
        case Round::NaturalAnswers:
            round_ = Round::OtherAnswers;
            if (depth_ != Depth::Quick)
                planOtherAnswers();
            if (depth_ == Depth::Full)
                planRivals();
            break;
        case Round::OtherAnswers:
            round_ = Round::Done;
            emit finished();
            return;
        case Round::Done: return;
        }
    }
}

SearchRequest Reviewer::requestAt(int ply, const std::vector<Move>& further) const {
    SearchRequest request{review_.position(0)};
    for (int earlier = 0; earlier < ply; ++earlier)
        request.moves.push_back(review_.move(earlier));
    request.moves = joined(request.moves, further);
    return request;
}

void Reviewer::ask(const SearchRequest& request, Effort effort,
                   std::function<void(const EngineLines&)> take) {
    adviser_.ask(request, effort, [this, take = std::move(take)](const EngineLines& lines) {
        ++answers_;
        if (!lines.empty()) {
            heardScore_ = true;
            take(lines);
        }
        emit progressed();
        advance();
    });
}

void Reviewer::askOpinion(int ply, Effort effort) {
    ask(requestAt(ply), effort, [this, ply](const EngineLines& lines) {
        review_.setOpinion(ply, {lines.front().score, lines.front().moves});
    });
}

void Reviewer::planGlances() {
    for (int ply = review_.firstPly(); ply <= review_.plies(); ++ply)
        if (!review_.isOver(ply) && positionsIn(review_) > 1)
            askOpinion(ply, Effort::Glance);
}

/// Moves on the border of a blunder come first: their verdict is the likeliest to change.
bool Reviewer::planStudies() {
    std::vector<int> doubtful;
    for (const MoveReview& verdict : review_.verdicts())
        if (!verdict.isBest() &&
            (review_.apparentLoss(verdict.ply) >= doubtfulLoss || verdict.grade >= Grade::Mistake))
            doubtful.push_back(verdict.ply);
    std::ranges::stable_sort(doubtful, {}, [this](int ply) {
        return std::abs(review_.apparentLoss(ply) - leastLoss[Grade::Blunder]);
    });
    for (const int ply : doubtful) {
        if (std::ssize(studied_) + 2 > mostStudies(review_))
            break;
        for (int each = review_.apparentLoss(ply) < certainLoss ? ply : ply + 1; each <= ply + 1; ++each)
            if (review_.opinion(each) && !review_.isOver(each) && studied_.insert(each).second)
                askOpinion(each, Effort::Study);
    }
    return adviser_.pending() > 0;
}

/// An engine's line may stop anywhere, so those that must explain a mistake are played on.
bool Reviewer::planLengthening() {
    if (++lengthenings_ > (depth_ == Depth::Quick ? 1 : mostLengthenings))
        return false;
    std::set<int> plies;
    for (const MoveReview& verdict : review_.verdicts())
        if (verdict.grade >= Grade::Mistake)
            plies.insert({verdict.ply, verdict.ply + 1});
    for (const int ply : plies) {
        const auto& opinion = review_.opinion(ply);
        if (!opinion || review_.isOver(ply) || !stopsShort(review_.position(ply), *opinion))
            continue;
        ask(requestAt(ply, opinion->line), Effort::Glance, [this, ply](const EngineLines& lines) {
            Opinion longer = *review_.opinion(ply);
            longer.line = joined(longer.line, lines.front().moves);
            review_.setOpinion(ply, std::move(longer));
        });
    }
    return adviser_.pending() > 0;
}

/// The engine's defence to a refutation may be a desperate one, which hides why the natural ones fail.
void Reviewer::planNaturalAnswers() {
    for (const MoveReview& verdict : review_.verdicts()) {
        const auto answer = needsAlternatives(verdict) ? temptingAnswer(verdict.evidence) : std::nullopt;
        if (!answer)
            continue;
        const int ply = verdict.ply;
        const std::vector<Move> taken{verdict.evidence.reply.line.front(), *answer};
        ask(requestAt(ply + 1, taken), Effort::Glance, [this, ply, taken](const EngineLines& lines) {
            review_.addAlternative(ply, {lines.front().score, joined(taken, lines.front().moves)});
        });
    }
}

void Reviewer::planOtherAnswers() {
    for (const MoveReview& verdict : review_.verdicts()) {
        if (!needsAlternatives(verdict))
            continue;
        const int ply = verdict.ply;
        const std::vector<Move> strike{verdict.evidence.reply.line.front()};
        SearchRequest request = requestAt(ply + 1, strike);
        request.limits.lines = 3;
        ask(request, Effort::Study, [this, ply, strike](const EngineLines& lines) {
            for (const EngineLine& line : lines)
                review_.addAlternative(ply, {-line.score, joined(strike, line.moves)});
        });
    }
}

/// How good the rivals of a best move are decides whether it is praised.
void Reviewer::planRivals() {
    for (const MoveReview& verdict : review_.verdicts()) {
        const int ply = verdict.ply;
        const bool undecided = std::abs(verdict.chancesForWhite - 50) < 40;
        if (verdict.isBest() && !verdict.isMarked() && undecided && verdict.before.moveNumber() > 5 &&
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
