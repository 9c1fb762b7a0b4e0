#include "ui/features/play/MachineActions.h"

#include "play/match/SideNames.h"
#include "ui/kit/Widgets.h"

#include <QPushButton>

namespace sightline {

MachineActions::MachineActions(Workspace& shared, GamePage& tab)
    : TabFeature(shared, tab), player_(tab.machine()),
      restart_(pushButton(&tab, tr("Restart"), "reset", [this] { player_.moveNow(); })) {
    const auto canPause = [this] {
        return (match().isExhibition() || match().clock().controls()) && !match().isOverAtHead();
    };
    const auto isPaused = [this] { return match().state().paused; };
    bind("moveNow", {[this] { player_.moveNow(); }, [this] { return match().machineToPlay().has_value(); }});
    bind("swapSides", {[this] { swapSides(); }, [this] { return match().onlyPerson().has_value(); }});
    bind("pause", {[this, isPaused] { match().setPaused(!isPaused()); }, canPause, isPaused});
    addButton("pause", Qt::ToolButtonIconOnly, canPause);
    // Not in the message, which the next one replaces: a beginner has no other way to go on.
    tab.addWidget(restart_, GamePage::Place::BesideMoveField);
    restart_->hide();
    connect(&player_, &MachinePlayer::changed, restart_, [this] {
        if (!player_.hasFailed())
            restart_->hide();
    });
    connect(&game(), &Game::loaded, restart_, &QWidget::hide);
    connect(&player_, &MachinePlayer::failed, this, &MachineActions::reportFailure);
    connect(&player_, &MachinePlayer::changed, &area(), &BoardArea::refresh);
    area().addOverlay([this](Presentation& shown) { present(shown); }, OverlayRank::Status, this);
}

void MachineActions::swapSides() {
    match().swapSides();
    area().setBottom(*match().onlyPerson());
}

void MachineActions::reportFailure(const EngineFailure& failure) {
    restart_->setVisible(failure.restartMayHelp());
    Message message{failure.message, Message::Tone::Problem};
    message.details = failure.lastLines.join(u'\n');
    messages().say(message);
}

void MachineActions::present(Presentation& shown) const {
    if (match().state().paused && match().clock().controls() && !match().isOverAtHead() &&
        !shown.board.selected)
        shown.text = tr("The clocks are paused. Move, or press the pause button, to go on.");
    const auto side = match().machineToPlay();
    if (!side || shown.board.selected || (!shown.text.isEmpty() && !player_.hasFailed()))
        return;
    const QString name = nameAt(match(), *side).left(80);
    if (player_.hasFailed())
        shown.text = tr("%1 has stopped.").arg(name);
    else if (!match().isExhibition())
        shown.text = tr("%1 is thinking…").arg(name);
}

} // namespace sightline
