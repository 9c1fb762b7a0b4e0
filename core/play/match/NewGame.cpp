#include "play/match/NewGame.h"

#include "play/match/Endings.h"
#include "play/match/GameStart.h"
#include "play/match/Opponents.h"

#include <QDate>

#include <cassert>

namespace sightline {
namespace {

/// Odds go with the person who gives them. Any other position is played from its other side.
Position startOfRematch(const Position& start) {
    for (const GameStart odds : {GameStart::WithoutQueen, GameStart::WithoutRook})
        for (const Color giver : bothColors)
            if (start == startingPosition(odds, giver))
                return startingPosition(odds, !giver);
    return start;
}

} // namespace

void NewGame::seat(Color side, const Player& player) {
    lineup.players[side] = player.id;
    lineup.help[side] = player.help;
    names[side] = player.name.toStdString();
}

GameRecord NewGame::record() const {
    GameRecord game{GameTree(start)};
    game.tags.set("Date", QDate::currentDate().toString(Qt::ISODate).replace(u'-', u'.').toStdString());
    for (const Color side : bothColors)
        game.tags.set(side == Color::White ? "White" : "Black",
                      machines[side] ? machines[side]->playerName() : names[side]);
    if (clocks)
        setTimeControls(game.tags, *clocks);
    return game;
}

ByColor<int> halfPointsAfter(const Match& match) {
    ByColor<int> score = match.state().lineup.halfPoints;
    const auto outcome = match.outcomeAtHead();
    if (!outcome || match.state().aids.swappedSides())
        return score;
    for (const Color side : bothColors)
        score[side] += halfPointsOf(outcome->result, side);
    return score;
}

NewGame rematchOf(const Match& match, Color bottom) {
    assert(match.isOverAtHead());
    const GameRecord& played = match.game().record();
    Lineup lineup = match.state().lineup;
    lineup.halfPoints = halfPointsAfter(match);
    NewGame next{.start = startOfRematch(played.tree.start()), .bottom = !bottom, .lineup = lineup.swapped()};
    for (const Color side : bothColors) {
        next.machines[side] = match.state().machines[!side];
        next.names[side] = played.playerName(!side);
    }
    if (const auto clocks = timeControlsIn(played.tags))
        next.clocks = {{(*clocks)[Color::Black], (*clocks)[Color::White]}};
    if (const auto person = match.onlyPerson())
        next.bottom = !*person;
    return next;
}

std::optional<NewGame> nextLevelAfter(const Match& match, Color bottom) {
    const auto person = match.onlyPerson();
    const auto outcome = match.outcomeAtHead();
    if (!person || !outcome || outcome->result == winFor(!*person) || match.state().aids.swappedSides())
        return std::nullopt;
    NewGame next = rematchOf(match, bottom);
    Machine& machine = *next.machines[*person];
    const auto stronger = nextLevel(machine);
    if (!stronger)
        return std::nullopt;
    machine = *stronger;
    next.lineup.halfPoints = {};
    return next;
}

} // namespace sightline
