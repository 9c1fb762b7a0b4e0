#include "ui/board/ProbeRun.h"

#include "data/text/QtText.h"
#include "ui/kit/Settings.h"

namespace sightline {

ProbeRun::ProbeRun(const Settings& settings, QObject* parent)
    : QObject(parent), settings_(settings), timer_(new QTimer(this)) {
    timer_->setObjectName("probeTimer");
    connect(timer_, &QTimer::timeout, this, &ProbeRun::advance);
    connect(&settings, &Settings::changed, this, &ProbeRun::takePace);
    takePace();
}

void ProbeRun::takePace() {
    using namespace std::chrono_literals;
    constexpr Table<Pace, std::chrono::milliseconds, 3> delays{{1000ms, 330ms, 110ms}};
    timer_->setInterval(delays[settings_->probePace]);
}

void ProbeRun::start(Inquiry inquiry) {
    inquiry_ = std::move(inquiry);
    replay();
}

void ProbeRun::clear() {
    if (!inquiry_)
        return;
    inquiry_.reset();
    timer_->stop();
    emit changed();
}

void ProbeRun::replay() {
    if (!inquiry_)
        return;
    timer_->stop();
    step_ = settings_->reducedMotion ? inquiry_->steps() : 0;
    if (!hasArrived())
        timer_->start();
    emit changed();
}

void ProbeRun::advance() {
    ++step_;
    if (hasArrived())
        timer_->stop();
    emit changed();
}

void ProbeRun::step() {
    timer_->stop();
    step_ = hasArrived() ? 0 : step_ + 1;
    emit changed();
}

void ProbeRun::togglePause() {
    if (hasArrived() || settings_->reducedMotion)
        return replay();
    if (isWalking())
        timer_->stop();
    else
        timer_->start();
    emit changed();
}

void ProbeRun::present(Presentation& shown) const {
    if (!inquiry_)
        return;
    ProbePicture picture{inquiry_->board, inquiry_->origin};
    for (const ProbeReport& report : inquiry_->reports) {
        const auto walked = report.trail().first(std::min(step_, report.trail().size()));
        for (const Square square : walked)
            (square == report.attacker() ? picture.hostile : picture.clear) |= square;
        if (!walked.empty())
            picture.heads |= walked.back();
    }
    picture.clear -= picture.hostile;
    // Other lines step aside. The sight of a piece in the hand stays, since a click would still move it.
    const BoardViewState& board = shown.board;
    shown.board = {.pieces = board.pieces,
                   .bottom = board.bottom,
                   .selected = board.selected,
                   .sight = board.sight,
                   .stars = board.stars,
                   .probes = picture};
    shown.text = qt(hasArrived() ? inquiry_->question + ' ' + inquiry_->answer : inquiry_->question);
}

} // namespace sightline
