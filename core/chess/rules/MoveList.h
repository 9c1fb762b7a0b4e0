#pragma once

#include "chess/rules/Move.h"

#include <algorithm>
#include <cassert>
#include <memory>

namespace sightline {

/// The moves of one position, without allocation.
class MoveList {
public:
    MoveList() {} // NOLINT(modernize-use-equals-default): the union's member must stay uninitialised

    void add(Move move) {
        assert(size_ < capacity);
        std::construct_at(&moves[size_++], move);
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool contains(Move move) const { return std::find(begin(), end(), move) != end(); }
    Move operator[](std::size_t index) const {
        assert(index < size_);
        return moves[index];
    }
    Move* begin() { return moves; }
    Move* end() { return moves + size_; }
    const Move* begin() const { return moves; }
    const Move* end() const { return moves + size_; }

private:
    // A side has at most 16 pieces: fifteen queens with 27 moves each, and a king with 10.
    static constexpr std::size_t capacity = 15 * 27 + 10;
    union {
        Move moves[capacity];
    };
    std::size_t size_ = 0;
};

} // namespace sightline
