#include "ui/features/sight/ProbePanel.h"

#include "ui/art/Icons.h"
#include "ui/board/ProbeRun.h"
#include "ui/kit/Widgets.h"

#include <QAction>
#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace sightline {

ProbePanel::ProbePanel(MatchPage& page, Settings& settings)
    : QWidget(&page), area_(page.area()), probes_(page.area().probes()) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    const auto addButton = [&](const char* name, const char* iconName, const QString& text,
                               void (ProbeRun::*run)()) {
        auto* action = new QAction(icon(iconName), text, this);
        action->setObjectName(name);
        connect(action, &QAction::triggered, &probes_, run);
        layout->addWidget(buttons_.emplace_back(flatButton(this, action)));
        return buttons_.back();
    };
    addButton("replayProbes", "reset", tr("Send the probes again"), &ProbeRun::replay);
    pause_ = addButton("pauseProbes", "pause", tr("Pause or go on"), &ProbeRun::togglePause);
    addButton("stepProbes", "last", tr("One square further"), &ProbeRun::step);

    auto* speed = new QSlider(Qt::Horizontal, this);
    speed->setRange(static_cast<int>(Pace::Slow), static_cast<int>(Pace::Fast));
    speed->setPageStep(1);
    speed->setValue(static_cast<int>(settings->probePace));
    speed->setFocusPolicy(Qt::TabFocus);
    speed->setFixedWidth(4 * fontMetrics().height());
    speed->setAccessibleName(tr("Speed"));
    layout->addStretch();
    layout->addWidget(mutedLabel(this, tr("Speed")));
    layout->addSpacing(4);
    layout->addWidget(speed);
    connect(speed, &QSlider::valueChanged, this, [&settings](int pace) {
        settings.change(
            [pace](Preferences& preferences) { preferences.probePace = static_cast<Pace>(pace); });
    });

    MoveInput& input = area_.input();
    connect(&probes_, &ProbeRun::changed, this, &ProbePanel::showProgress);
    connect(&input, &MoveInput::changed, this, &ProbePanel::followInput);
    connect(&input, &MoveInput::inspected, this,
            [this](Square square) { probes_.start(inquireAboutSquare(position(), square)); });
    connect(&input, &MoveInput::refused, this, [this](const Verdict& verdict) {
        if (!active_ || !verdict.move)
            return;
        // The probes give the reason themselves, when they have found it.
        area_.messages().say({});
        probes_.start(inquireAboutMove(position(), *verdict.move));
    });
    connect(&area_.view().board(), &BoardScene::hovered, this, &ProbePanel::followPointer);
    area_.addOverlay([this](Presentation& shown) { present(shown); }, OverlayRank::Task, this);
}

bool ProbePanel::event(QEvent* event) {
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)
        setActive(!isHidden());
    return QWidget::event(event);
}

void ProbePanel::setActive(bool active) {
    active_ = active;
    area_.input().setInspecting(active);
    probes_.clear();
    showProgress();
    area_.refresh();
}

void ProbePanel::followInput() {
    if (const auto selected = area_.input().selected(); active_ && selected)
        probes_.start(inquireAboutSquare(position(), *selected));
}

void ProbePanel::followPointer(std::optional<Square> square) {
    const auto selected = area_.input().selected();
    if (!active_ || !selected || !square)
        return;
    if (const auto move = moveInReach(position(), *selected, *square))
        probes_.start(inquireAboutMove(position(), *move));
    else
        probes_.clear();
}

void ProbePanel::showProgress() {
    pause_->defaultAction()->setIcon(icon(probes_.isWalking() ? "pause" : "play"));
    for (QToolButton* button : std::as_const(buttons_))
        button->defaultAction()->setEnabled(probes_.isShown());
}

void ProbePanel::present(Presentation& shown) const {
    if (!active_ || shown.board.end)
        return;
    shown.text = shown.board.selected
                     ? tr("Point at a square that this piece can reach, and the probes will check the move.")
                     : tr("Click any square to send probes from it, or try a move.");
}

} // namespace sightline
