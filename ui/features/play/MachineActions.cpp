#include "ui/features/play/MachineActions.h"

#include "library/QtText.h"

namespace sightline {

MachineActions::MachineActions(Workspace& shared, MachinePlayer& player, QMenu& menu)
    : ActionGroup(shared), player_(player) {
    menu.addSeparator();
    addForGame(
        menu, {"moveNow", tr("&Move Now"), {Qt::CTRL | Qt::Key_Period}}, [this] { player_.moveNow(); },
        [this] { return match().machineToPlay().has_value(); });
    addForGame(
        menu, {"swapSides", tr("S&wap Sides")}, [this] { swapSides(); },
        [this] { return match().onlyPerson().has_value(); });
    const auto canPause = [this] {
        return (match().isExhibition() || match().clock().controls()) && !match().isOverAtHead();
    };
    QAction* pause = addForGame(
        menu, {"pause", tr("&Pause"), {}, "pause"}, [this] { match().setPaused(!match().state().paused); },
        canPause);
    pause->setCheckable(true);
    addButton(pause, Qt::ToolButtonIconOnly, canPause);
    connect(&match(), &Match::changed, pause, [this, pause] { pause->setChecked(match().state().paused); });

    connect(&player, &MachinePlayer::failed, this, &MachineActions::reportFailure);
    connect(&player, &MachinePlayer::changed, &shared.area(), &BoardArea::refresh);
    shared.area().addOverlay([this](Presentation& shown) { present(shown); });
}

void MachineActions::swapSides() {
    match().swapSides();
    workspace().area().setBottom(*match().onlyPerson());
}

void MachineActions::reportFailure(const EngineFailure& failure) {
    Message message{failure.message, Message::Tone::Problem,
                    failure.restartMayHelp() ? tr("Restart") : QString(), [this] { player_.moveNow(); }};
    message.details = failure.lastLines.join(u'\n');
    workspace().messages().say(message);
}

void MachineActions::present(Presentation& shown) const {
    if (match().state().paused && match().clock().controls() && !match().isOverAtHead() &&
        !shown.board.selected)
        shown.text = tr("The clocks are paused. Move, or press the pause button, to go on.");
    const auto side = match().machineToPlay();
    if (!side || shown.board.selected || (!shown.text.isEmpty() && !player_.hasFailed()))
        return;
    const QString name = qt(displayName(game().record(), *side)).left(80);
    if (player_.hasFailed())
        shown.text = tr("%1 has stopped. Game ▸ Move Now starts it again.").arg(name);
    else if (!match().isExhibition())
        shown.text = tr("%1 is thinking…").arg(name);
}

} // namespace sightline
