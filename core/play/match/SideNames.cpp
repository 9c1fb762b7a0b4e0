#include "play/match/SideNames.h"

#include "chess/pgn/Sheet.h"
#include "data/players/Player.h"
#include "data/text/QtText.h"
#include "play/match/Characters.h"

namespace sightline {

QString nameAt(const Match::State& state, const GameRecord& record, Color side) {
    if (const auto& machine = state.machines[side]; machine && machine->engine.empty())
        return characterOf(machine->level).name;
    const auto& players = state.lineup.players;
    if (!record.playerName(side).empty() || (!players[side] && !players[!side]))
        return qt(displayName(record, side));
    return players[side] ? Player().label() : Match::tr("Guest");
}

QString nameAt(const Match& match, Color side) {
    return nameAt(match.state(), match.game().record(), side);
}

} // namespace sightline
