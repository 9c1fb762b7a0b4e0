#pragma once

#include "chess/rules/Move.h"
#include "chess/rules/Zobrist.h"
#include "data/platform/Processor.h"
#include "engine/search/Score.h"

#include <atomic>
#include <vector>

namespace sightline::engine {

enum class Bound : std::uint8_t { Upper, Lower, Exact };

/// What a search found out about one position.
struct Finding {
    Move move;
    Score score = 0;
    Score evaluation = 0;
    int depth = 0;
    Bound bound = Bound::Exact;

    /// Whether the true score lies on the same side of `threshold` as `score` does.
    bool decides(Score threshold) const {
        return bound != (score >= threshold ? Bound::Upper : Bound::Lower);
    }
};

/// Shared by all threads without locks. A slot stores its key XORed with its data, so a torn one matches
/// nothing.
class TranspositionTable {
public:
    explicit TranspositionTable(int megabytes);

    void clear();
    void beginSearch() { age_ = (age_ + 1) % ageCount; }
    void prefetch(PositionKey key) const { prefetchMemory(&buckets_[indexOf(key)]); }

    std::optional<Finding> find(PositionKey key, int ply) const;
    void store(PositionKey key, int ply, Finding finding);

private:
    static constexpr int ageCount = 64;

    struct Slot {
        std::atomic<std::uint64_t> check, data;
    };
    struct alignas(64) Bucket {
        std::array<Slot, 4> entries;
    };

    std::size_t indexOf(PositionKey key) const {
        return (static_cast<std::uint64_t>(key) >> 32) * buckets_.size() >> 32;
    }

    std::vector<Bucket> buckets_;
    int age_ = 0;
};

} // namespace sightline::engine
