#pragma once

#include "chess/rules/Position.h"

#include <map>
#include <vector>

namespace sightline {

/// A smaller loss away from the moved piece turns no square red, and is no reason to ask before a move.
inline constexpr Points seriousLoss = 2;

/// What the opponent could do at once after a move.
struct Danger {
    enum class Shade : std::uint8_t {
        Green,     ///< something else is proved lost after every move, or taking it would backfire
        LightRed,  ///< something can be taken: in a trade, or where no better move was found
        StrongRed, ///< it loses material or allows mate, and another move would not
    };

    Shade shade = Shade::LightRed;
    /// From the position after the move, and never empty. Its first move is the reply that shows why.
    std::vector<Move> line;
    /// Over that line, less what the move itself took; matePoints if the line ends in mate.
    Points loss = 0;

    Move reply() const { return line.front(); }
    bool mates() const;
};

/// The one judgement behind the colours, their sentences and the question before a losing move. Counting each
/// exchange proposes a loss, and the forcing search then says whether it is real.
class Dangers {
public:
    explicit Dangers(const Position& position) : position_(position) {}

    /// Nothing if there is nothing to fear. The move is legal.
    std::optional<Danger> of(Move move);

private:
    /// Whether another move loses less. It is unknown if the search ran out.
    enum class WayOut : std::uint8_t { Found, None, Unknown };

    Points leastCountedLoss();
    WayOut wayToLoseLess(Points loss, Points margin);
    bool canAvoidMate() const;

    Position position_;
    std::optional<Points> leastCountedLoss_;
    std::map<std::pair<Points, Points>, WayOut> waysOut_;
};

} // namespace sightline
