#pragma once

#include "chess/sight/Neighbours.h"

#include <span>

namespace sightline {

class ProbeReport {
public:
    /// The squares visited, nearest first. The last holds the blocker or attacker, if there is one.
    std::span<const Square> trail() const { return {squares_.data(), length_}; }
    /// The piece that stopped the probe and is no threat along this path.
    std::optional<Square> blocker() const { return blocker_; }
    std::optional<Square> attacker() const { return attacker_; }

    bool operator==(const ProbeReport&) const = default;

private:
    friend struct Probe;

    std::array<Square, 7> squares_;
    std::size_t length_ = 0;
    std::optional<Square> blocker_, attacker_;
};

/// Walks out from a square, looking for a piece of `enemy` that attacks it. A probe only reads and shares
/// nothing, so probes give the same reports in any order and on any thread.
struct Probe {
    enum class Kind : std::uint8_t { Ray, Leap, PawnCapture };

    Kind kind = Kind::Ray;
    Square origin;
    Link link{};
    Color enemy = Color::Black;

    ProbeReport run(const Placement& board) const;
};

/// Eight rays, eight leaps and two pawn captures.
std::array<Probe, 18> probesFrom(Square origin, Color enemy);

/// The attackers that all the probes from `origin` find.
Bitboard probeForAttackers(const Placement& board, Square origin, Color enemy);

} // namespace sightline
