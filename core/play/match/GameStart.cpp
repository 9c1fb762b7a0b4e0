#include "play/match/GameStart.h"

#include "chess/rules/Chess960.h"

#include <QRandomGenerator>

namespace sightline {

Position startingPosition(GameStart start, Color giver) {
    Setup setup = Position::initial().setup();
    if (start == GameStart::Chess960)
        setup = chess960Setup(QRandomGenerator::global()->bounded(chess960Count));
    else if (start != GameStart::Usual)
        setup.placement[{start == GameStart::WithoutQueen ? 3 : 0, rankFrom(giver, 0)}] = Piece();
    return *Position::from(setup);
}

} // namespace sightline
