#include "ui/features/coach/LiveCoach.h"

#include "library/QtText.h"
#include "play/MachinePlayer.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/GamePage.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace sightline {

LiveCoach::LiveCoach(GamePage& page, const Settings& settings, EngineCatalog& engines)
    : QFrame(&page), page_(page), settings_(settings), player_(page.machine()), judge_(engines),
      text_(plainLabel(this)) {
    hide();
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(pushButton(this, tr("Take it back"), "undo", [this] {
        page_.match().game().goTo(page_.match().state().head);
        page_.match().undo();
    }));
    buttons->addWidget(pushButton(this, tr("Play on"), "play", [this] { release(); }));
    auto* column = new QVBoxLayout(this);
    column->addWidget(headingLabel(this, tr("Wait a moment!")));
    column->addWidget(text_);
    column->addLayout(buttons);

    connect(&page.match(), &Match::changed, this, &LiveCoach::follow);
    connect(&settings, &Settings::changed, this, &LiveCoach::follow);
    connect(&page.match().game(), &Game::loaded, this, [this] {
        watched_.reset();
        release();
    });
    connect(&judge_, &MoveJudge::judged, this, &LiveCoach::conclude);
    connect(&judge_, &MoveJudge::failed, this, &LiveCoach::release);
    page.area().addOverlay([this](Presentation& shown) {
        if (!isHidden() && page_.match().game().cursor() == watched_) {
            shown.board.explanation = marks_;
            shown.text = tr("The machine waits while you look.");
        }
    });
}

void LiveCoach::follow() {
    const Match& match = page_.match();
    const NodeId head = match.state().head;
    const bool due =
        settings_->liveCoach && match.onlyPerson() && match.machineToPlay() && head != NodeId::Root;
    const auto move = due ? std::optional(head) : std::nullopt;
    if (std::exchange(watched_, move) == move)
        return;
    release();
    if (move) {
        player_.setHeld(true);
        judge_.judge(match.game().tree(), *move);
    }
}

void LiveCoach::conclude(const MoveReview& verdict) {
    if (verdict.grade != Grade::Blunder)
        return release();
    marks_ = verdict.explanation.marks;
    text_->setText(qt(verdict.explanation.text));
    show();
    page_.area().refresh();
    emit blundered(verdict);
}

void LiveCoach::release() {
    judge_.cancel();
    hide();
    player_.setHeld(false);
    page_.area().refresh();
}

} // namespace sightline
