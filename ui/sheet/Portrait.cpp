#include "ui/sheet/Portrait.h"

#include "data/players/Players.h"
#include "ui/art/Portraits.h"

#include <QPainter>

namespace sightline {

QIcon portraitOf(const Machine& machine) {
    return machine.engine.empty() ? levelPortrait(machine.level) : machinePortrait();
}

QIcon portraitAt(const Match& match, Color side, const Players& players) {
    if (const auto& machine = match.state().machines[side])
        return portraitOf(*machine);
    const auto id = match.state().lineup.players[side];
    const auto player = id ? players.find(*id) : std::nullopt;
    return player ? portraitOf(player->picture) : guestPortrait();
}

Portrait::Portrait(int side, QWidget* parent) : QWidget(parent) {
    setFixedSize(side, side);
}

void Portrait::setPicture(const QIcon& picture) {
    picture_ = picture;
    update();
}

void Portrait::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    picture_.paint(&painter, rect());
}

} // namespace sightline
