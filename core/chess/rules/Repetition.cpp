#include "chess/rules/Repetition.h"

#include "chess/rules/Status.h"

namespace sightline {

Repetition::Repetition(const Position& start) : last_(std::make_shared<Entry>(Entry{start.key()})) {}

void Repetition::record(const Position& reached) {
    Entry entry{reached.key()};
    // Nothing repeats across a capture or a pawn move, and past 75 moves the game is drawn anyway.
    // So the chain stays short.
    if (reached.halfmoveClock() > 0 && reached.halfmoveClock() <= seventyFiveMoves)
        entry.previous = last_;
    for (const Entry* earlier = entry.previous.get(); earlier != nullptr; earlier = earlier->previous.get()) {
        if (earlier->key == entry.key) {
            entry.count = earlier->count + 1;
            break;
        }
    }
    last_ = std::make_shared<Entry>(std::move(entry));
}

} // namespace sightline
