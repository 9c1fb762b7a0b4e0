#include "ui/features/sight/ProbePanel.h"

#include "library/QtText.h"
#include "ui/art/Icons.h"
#include "ui/kit/Widgets.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace sightline {

using namespace std::chrono_literals;

ProbePanel::ProbePanel(MatchPage& page, Settings& settings)
    : QWidget(&page), page_(page), settings_(settings), timer_(new QTimer(this)),
      speed_(new QSlider(Qt::Horizontal, this)) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->setSpacing(2);
    layout->addWidget(headingLabel(this, tr("Probes"), 1), 1);
    const auto addButton = [&](const char* name, const char* iconName, const QString& text,
                               void (ProbePanel::*run)()) {
        auto* action = new QAction(icon(iconName), text, this);
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, run);
        layout->addWidget(buttons_.emplace_back(flatButton(this, action)));
        return buttons_.back();
    };
    addButton("replayProbes", "reset", tr("Send the probes again"), &ProbePanel::replay);
    pause_ = addButton("pauseProbes", "pause", tr("Pause or go on"), &ProbePanel::togglePause);
    addButton("stepProbes", "last", tr("One square further"), &ProbePanel::stepByHand);

    speed_->setRange(static_cast<int>(Pace::Slow), static_cast<int>(Pace::Fast));
    speed_->setPageStep(1);
    speed_->setValue(static_cast<int>(settings->probePace));
    speed_->setFocusPolicy(Qt::TabFocus);
    speed_->setFixedWidth(4 * fontMetrics().height());
    speed_->setAccessibleName(tr("Speed"));
    layout->addSpacing(6);
    layout->addWidget(mutedLabel(this, tr("Speed")));
    layout->addSpacing(4);
    layout->addWidget(speed_);
    connect(speed_, &QSlider::valueChanged, this, [this](int pace) {
        settings_.change(
            [pace](Preferences& preferences) { preferences.probePace = static_cast<Pace>(pace); });
        showProgress();
    });

    timer_->setObjectName("probeTimer");
    connect(timer_, &QTimer::timeout, this, &ProbePanel::advance);
    MoveInput& input = page.area().input();
    connect(&input, &MoveInput::changed, this, [this, &input] {
        const auto selected = input.selected();
        ask(active_ && selected ? std::optional(inquireAboutSquare(position(), *selected)) : std::nullopt);
    });
    connect(&input, &MoveInput::inspected, this,
            [this](Square square) { ask(inquireAboutSquare(position(), square)); });
    connect(&input, &MoveInput::refused, this, [this](const Verdict& verdict) {
        if (active_ && verdict.move)
            ask(inquireAboutMove(position(), *verdict.move));
    });
    connect(&page.area().view().board(), &BoardScene::hovered, this, &ProbePanel::followPointer);
    page.area().addOverlay([this](Presentation& shown) { present(shown); });
}

void ProbePanel::setActive(bool active) {
    active_ = active;
    setVisible(active);
    page_.area().input().setInspecting(active);
    ask(std::nullopt);
    showProgress();
}

void ProbePanel::followPointer(std::optional<Square> square) {
    const auto selected = page_.area().input().selected();
    if (!active_ || !selected || !square)
        return;
    if (const auto move = moveInReach(position(), *selected, *square))
        ask(inquireAboutMove(position(), *move));
    else
        ask(std::nullopt);
}

void ProbePanel::ask(std::optional<Inquiry> inquiry) {
    if (!inquiry && !inquiry_)
        return;
    inquiry_ = std::move(inquiry);
    replay();
}

void ProbePanel::replay() {
    timer_->stop();
    step_ = inquiry_ && settings_->reducedMotion ? inquiry_->steps() : 0;
    if (inquiry_ && !settings_->reducedMotion)
        timer_->start();
    showProgress();
}

void ProbePanel::advance() {
    if (!inquiry_ || ++step_ >= inquiry_->steps())
        timer_->stop();
    showProgress();
}

void ProbePanel::stepByHand() {
    timer_->stop();
    step_ = inquiry_ && step_ < inquiry_->steps() ? step_ + 1 : 0;
    showProgress();
}

void ProbePanel::togglePause() {
    if (timer_->isActive())
        timer_->stop();
    else if (inquiry_ && step_ < inquiry_->steps() && !settings_->reducedMotion)
        timer_->start();
    else
        replay();
    showProgress();
}

void ProbePanel::showProgress() {
    constexpr Table<Pace, std::chrono::milliseconds, 3> delays{{1000ms, 330ms, 110ms}};
    timer_->setInterval(delays[settings_->probePace]);
    pause_->defaultAction()->setIcon(icon(timer_->isActive() ? "pause" : "play"));
    for (QToolButton* button : std::as_const(buttons_))
        button->defaultAction()->setEnabled(inquiry_.has_value());
    page_.area().refresh();
}

void ProbePanel::present(Presentation& shown) const {
    if (!active_)
        return;
    if (!inquiry_) {
        shown.text =
            shown.board.selected
                ? tr("Point at a square that this piece can reach, and the probes will check the move.")
                : tr("Click any square to send probes from it, or try a move.");
        return;
    }
    ProbePicture picture{inquiry_->board, inquiry_->origin};
    for (const ProbeReport& report : inquiry_->reports) {
        const auto walked = report.trail().first(std::min(step_, report.trail().size()));
        for (const Square square : walked)
            (square == report.attacker() ? picture.hostile : picture.clear) |= square;
        if (!walked.empty())
            picture.heads |= walked.back();
    }
    // The colours are now the probes' own, so everything else that uses them steps aside.
    const BoardViewState& board = shown.board;
    shown.board = {
        .pieces = board.pieces, .bottom = board.bottom, .selected = board.selected, .probes = picture};
    shown.legend = {Legend::Entry::Asked, Legend::Entry::NoThreat, Legend::Entry::Attacker};
    shown.text =
        qt(step_ < inquiry_->steps() ? inquiry_->question : inquiry_->question + ' ' + inquiry_->answer);
}

} // namespace sightline
