#pragma once

#include "chess/rules/Position.h"

#include <memory>

namespace sightline {

/// The positions that the current one could repeat. Copies share their past, so a copy costs a pointer.
class Repetition {
public:
    explicit Repetition(const Position& start);

    void record(const Position& reached);

    /// How often the current position has stood on the board, counting this time.
    int count() const { return last_->count; }

private:
    struct Entry {
        PositionKey key;
        int count = 1;
        std::shared_ptr<const Entry> previous;
    };
    std::shared_ptr<const Entry> last_;
};

} // namespace sightline
