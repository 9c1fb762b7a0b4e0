#include "engine/search/TranspositionTable.h"

#include <bit>
#include <climits>

namespace sightline::engine {
namespace {

constexpr auto relaxed = std::memory_order_relaxed;

struct Packed {
    Move move;
    std::int16_t score;
    std::int16_t evaluation;
    std::uint8_t depth;
    std::uint8_t ageAndBound;

    int age() const { return ageAndBound >> 2; }
    Bound bound() const { return static_cast<Bound>(ageAndBound & 3); }
};

/// The table counts a mate from the position itself, which may be met at any ply.
Score withMateNearer(Score score, int plies) {
    if (!isMate(score))
        return score;
    return score > 0 ? score + plies : score - plies;
}

} // namespace

TranspositionTable::TranspositionTable(int megabytes)
    : buckets_((static_cast<std::size_t>(megabytes) << 20) / sizeof(Bucket)) {}

void TranspositionTable::clear() {
    for (Bucket& bucket : buckets_) {
        for (Slot& slot : bucket.entries) {
            slot.check.store(0, relaxed);
            slot.data.store(0, relaxed);
        }
    }
    age_ = 0;
}

std::optional<Finding> TranspositionTable::find(PositionKey key, int ply) const {
    for (const Slot& slot : buckets_[indexOf(key)].entries) {
        const std::uint64_t data = slot.data.load(relaxed);
        if (PositionKey{slot.check.load(relaxed) ^ data} == key) {
            const auto packed = std::bit_cast<Packed>(data);
            return Finding{packed.move, withMateNearer(packed.score, -ply), packed.evaluation, packed.depth,
                           packed.bound()};
        }
    }
    return std::nullopt;
}

void TranspositionTable::store(PositionKey key, int ply, Finding finding) {
    auto& entries = buckets_[indexOf(key)].entries;
    Slot* victim = entries.data();
    int leastWorth = INT_MAX;
    for (Slot& slot : entries) {
        const std::uint64_t data = slot.data.load(relaxed);
        const auto old = std::bit_cast<Packed>(data);
        if (PositionKey{slot.check.load(relaxed) ^ data} == key) {
            if (finding.bound != Bound::Exact && old.age() == age_ && old.depth > finding.depth + 3)
                return;
            if (finding.move.isNull())
                finding.move = old.move;
            victim = &slot;
            break;
        }
        const int worth = old.depth - 4 * ((age_ - old.age() + ageCount) % ageCount);
        if (worth < leastWorth) {
            leastWorth = worth;
            victim = &slot;
        }
    }
    const auto data = std::bit_cast<std::uint64_t>(
        Packed{finding.move, static_cast<std::int16_t>(withMateNearer(finding.score, ply)),
               static_cast<std::int16_t>(finding.evaluation), static_cast<std::uint8_t>(finding.depth),
               static_cast<std::uint8_t>(age_ << 2 | static_cast<int>(finding.bound))});
    victim->check.store(static_cast<std::uint64_t>(key) ^ data, relaxed);
    victim->data.store(data, relaxed);
}

} // namespace sightline::engine
