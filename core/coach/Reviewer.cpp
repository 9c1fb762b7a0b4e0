#include "coach/Reviewer.h"

#include <QThread>

#include <cmath>

namespace sightline {
namespace {

constexpr int mostAnalysts = 4;
constexpr int secondLookFactor = 5;
constexpr Chances doubtfulLoss = 7;

int positionsIn(const Review& review) {
    return review.plies() - review.firstPly() + 1;
}

/// A bound on the whole review's time, however wild the game.
int mostSecondLooks(const Review& review) {
    return std::max(8, positionsIn(review) / 3);
}

} // namespace

Reviewer::Reviewer(EngineSpec engine, QObject* parent) : QObject(parent), spec_(std::move(engine)) {
    spec_.options["OwnBook"] = "false";
    spec_.options.remove("Level");
    kickOff_.setSingleShot(true);
    connect(&kickOff_, &QTimer::timeout, this, [this] {
        if (positionsIn(review_) > mostPlies + 1)
            return fail(tr("A review takes games of up to %1 moves.").arg(mostPlies / 2));
        assign();
    });
}

void Reviewer::hire() {
    Analyst& analyst = *analysts_.emplace_back(new Analyst{std::make_unique<EngineProcess>(spec_)});
    const EngineProcess* engine = analyst.engine.get();
    connect(engine, &EngineProcess::linesChanged, this,
            [&analyst](const EngineLines& lines) { analyst.lines = lines; });
    connect(engine, &EngineProcess::bestMove, this, [this, &analyst] { conclude(analyst); });
    connect(engine, &EngineProcess::failed, this, [this, &analyst](const EngineFailure& failure) {
        using enum EngineFailure::Kind;
        hasEngine_ = failure.kind != CannotStart && failure.kind != NotAnEngine;
        const bool thisPositionOnly =
            failure.kind == Resigned || failure.kind == CastlingUnknown || failure.kind == FalseClaim;
        thisPositionOnly ? conclude(analyst) : fail(failure.message);
    });
}

void Reviewer::start(Review review, std::chrono::milliseconds moveTime) {
    cancel();
    review_ = std::move(review);
    moveTime_ = moveTime;
    for (int ply = review_.firstPly(); ply <= review_.plies(); ++ply)
        if (!review_.isOver(ply) && positionsIn(review_) > 1)
            waiting_.insert(ply);
    while (std::ssize(analysts_) < std::clamp(QThread::idealThreadCount(), 1, mostAnalysts))
        hire();
    int share = 0;
    for (const auto& analyst : analysts_)
        analyst->ply =
            review_.firstPly() + positionsIn(review_) * ++share / static_cast<int>(analysts_.size());
    running_ = true;
    kickOff_.start();
}

void Reviewer::cancel() {
    for (const auto& analyst : analysts_) {
        analyst->engine->cancel();
        analyst->busy = false;
    }
    kickOff_.stop();
    waiting_.clear();
    lookedAtTwice_.clear();
    searched_ = 0;
    running_ = heardScore_ = false;
}

double Reviewer::progress() const {
    const int first = positionsIn(review_);
    const double second = std::max(0, searched_ - first) / static_cast<double>(mostSecondLooks(review_));
    return running_ ? 0.6 * std::min(searched_, first) / first + 0.4 * std::min(second, 1.0) : 1;
}

/// Each engine walks backwards through the game, so that its hash table already knows what is to come.
void Reviewer::assign() {
    const auto anyBusy = [this] {
        return std::ranges::any_of(analysts_, [](const auto& analyst) { return analyst->busy; });
    };
    if (waiting_.empty() && !anyBusy())
        planSecondLook();
    for (const auto& analyst : analysts_) {
        if (analyst->busy || waiting_.empty())
            continue;
        const auto above = waiting_.lower_bound(analyst->ply);
        analyst->ply =
            waiting_.extract(std::prev(above == waiting_.begin() ? waiting_.end() : above)).value();
        analyst->busy = true;
        analyst->lines.clear();
        SearchRequest request{review_.position(0)};
        for (int ply = 0; ply < analyst->ply; ++ply)
            request.moves.push_back(review_.move(ply));
        request.limits.moveTime = moveTime_ * (lookedAtTwice_.empty() ? 1 : secondLookFactor);
        analyst->engine->search(request);
    }
    if (anyBusy())
        return;
    if (searched_ > 2 && !heardScore_)
        return fail(tr("%1 gave no evaluations, so it cannot review a game.").arg(spec_.name));
    running_ = false;
    emit finished();
}

void Reviewer::conclude(Analyst& analyst) {
    analyst.busy = false;
    ++searched_;
    if (!analyst.lines.empty()) {
        heardScore_ = true;
        review_.setOpinion(analyst.ply, {analyst.lines.front().score, analyst.lines.front().moves});
    }
    emit progressed();
    if (running_)
        assign();
}

/// Moves on the border of a blunder come first: their verdict is the likeliest to change.
void Reviewer::planSecondLook() {
    std::vector<int> doubtful;
    for (int ply = review_.firstPly(); ply < review_.plies(); ++ply)
        if (review_.apparentLoss(ply) >= doubtfulLoss)
            doubtful.push_back(ply);
    std::ranges::sort(doubtful, {}, [this](int ply) {
        return std::abs(review_.apparentLoss(ply) - leastLoss[Grade::Blunder]);
    });
    for (const int ply : doubtful) {
        if (std::ssize(lookedAtTwice_) + 2 > mostSecondLooks(review_))
            return;
        for (const int either : {ply, ply + 1})
            if (!review_.isOver(either) && lookedAtTwice_.insert(either).second)
                waiting_.insert(either);
    }
}

void Reviewer::fail(const QString& message) {
    cancel();
    emit failed(message);
}

} // namespace sightline
