#include "ui/sheet/GameStatus.h"

#include "chess/notation/Names.h"
#include "chess/pgn/ChapterTags.h"
#include "data/text/QtText.h"
#include "play/match/SideNames.h"
#include "ui/kit/Look.h"

namespace sightline {

GameStatus::GameStatus(const Match& match, QWidget* parent) : QLabel(parent), match_(match) {
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setMargin(5);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFont(look::font(look::Type::Label));
    connect(&match, &Match::changed, this, &GameStatus::refresh);
    refresh();
}

QString GameStatus::describeTurn() const {
    const Position& position = match_.game().position();
    const Match::State& state = match_.state();
    const Color mover = position.sideToMove();
    const GameRecord& record = match_.game().record();
    const bool isPerson = state.mode == Match::Mode::Play && !state.machines[mover];
    const bool isBesideName = state.lineup.players[!mover] && !record.playerName(!mover).empty();
    if (isPerson && (isBesideName || !record.playerName(mover).empty()) && !match_.isLookingBack()) {
        const QString name = nameAt(match_, mover).left(24);
        return (position.inCheck() ? tr("%1's king is in check") : tr("%1's turn")).arg(name);
    }
    const QString side = qt(nameOf(mover));
    if (position.inCheck())
        return tr("%1 is in check").arg(side);
    return (match_.isLookingBack() ? tr("Looking back: %1 to move") : tr("%1 to move")).arg(side);
}

void GameStatus::setAside(bool aside) {
    aside_ = aside;
    refresh();
}

void GameStatus::refresh() {
    if (aside_)
        return hide();
    const auto outcome = match_.outcome();
    setText(outcome ? qt(describe(*outcome)) : describeTurn());
    if (isGamebook(match_.game().record().tags))
        return hide(); // an exercise is no game, and nobody wins it
    // The end of a game that was played here gets a card of its own.
    const Match::State& state = match_.state();
    setHidden(outcome && state.mode == Match::Mode::Play && match_.game().cursor() == state.head);
}

} // namespace sightline
