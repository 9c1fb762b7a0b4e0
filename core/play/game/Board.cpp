#include "play/game/Board.h"
#include "chess/rules/MoveGen.h"

#include <cassert>

namespace sightline {

void Board::play(Move move) {
    assert(isLegalOrNull(position_, move));
    position_.play(move);
    repetition_.record(position_);
}

void Board::restore(const BoardMemento& memento) {
    position_ = memento.position_;
    repetition_ = memento.repetition_;
}

} // namespace sightline
