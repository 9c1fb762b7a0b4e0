#pragma once

#include "chess/rules/Move.h"
#include "chess/rules/Zobrist.h"
#include "data/collection/Segment.h"

namespace sightline {

/// A game's first visit to a position.
struct Visit {
    PositionKey key;
    /// Played from there. The null move also stands for the end of the game.
    Move next;
    std::uint16_t game = 0;
};

/// A visit in four bytes. A segment's postings are sorted by key and then by next move, and found through a
/// directory of the keys' first bits. Neither the whole key nor the move is stored: flags mark where each
/// changes, and replaying the first game of such a run tells both for all of it.
class Posting {
public:
    Posting() = default;
    Posting(std::uint32_t tag, bool startsPosition, bool startsMove, std::uint16_t game)
        : bits_(tag << 15 | std::uint32_t{startsPosition} << 14 | std::uint32_t{startsMove} << 13 | game) {}

    static constexpr std::uint32_t tagBits = 17;
    /// The bits of the key that follow those of its bucket.
    static std::uint32_t tagOf(PositionKey key, std::uint32_t bucketBits) {
        return static_cast<std::uint32_t>(static_cast<std::uint64_t>(key) << bucketBits >> (64 - tagBits));
    }
    std::uint32_t tag() const { return bits_ >> 15; }
    bool startsPosition() const { return (bits_ >> 14 & 1) != 0; }
    bool startsMove() const { return (bits_ >> 13 & 1) != 0; }
    std::size_t game() const { return bits_ % Segment::mostGames; }

private:
    std::uint32_t bits_ = 0;
};

/// The directory and the postings, as the index stores them. Sets all of `place` but its `begin`.
std::string encodePostings(const std::vector<Visit>& visits, PostingsPlace& place);
Offset sizeOf(const PostingsPlace& place);

/// Those whose bucket and tag fit the key. None if the index is damaged.
std::optional<std::vector<Posting>> postingsNear(PositionKey key, const ByteStore& index,
                                                 const PostingsPlace& place);

} // namespace sightline
