#pragma once

#include "chess/tactics/MoveLine.h"

#include <vector>

namespace sightline {

/// What a move goes for: what its side would win with one more move, and could not win before.
struct Aim {
    enum class Kind : std::uint8_t {
        Mate,
        LongerMate,  ///< by checks
        Trap,        ///< the victim has no safe square
        Pin,         ///< victims: pinned, behind
        PinnedPiece, ///< the victim was pinned already
        Skewer,      ///< victims: in front, behind
        TwoPieces,
        SecondPiece, ///< victims: the one attacked, and one that was in danger already
        WithCheck,   ///< the victim is attacked by a piece that also checks
        Fork,
        Promotion,
        Blow,      ///< a check or a capture that wins by force
        Uncovered, ///< the victim is attacked by a piece that did not move
        Piece,
        LinesUp, ///< only a piece of its own side stands between it and the victim
    };

    Kind kind = Kind::Piece;
    /// The move that would follow.
    Move next;
    std::vector<Square> victims;

    bool mates() const { return kind <= Kind::LongerMate; }
    bool hitsTwo() const { return kind == Kind::TwoPieces || kind == Kind::SecondPiece; }
    /// Whether it takes more to meet it than a step aside or a guard.
    bool isGrave() const { return kind < Kind::Uncovered; }
};

/// The aim of a legal move that needs no search: an attack or a pin.
std::optional<Aim> attackOf(const Position& before, Move move);
/// The gravest aim of a legal move. It takes a few milliseconds.
std::optional<Aim> aimOf(const Position& before, Move move);
/// That of move(ply). A capture that is taken back at once has none.
std::optional<Aim> aimOf(const MoveLine& line, int ply);

} // namespace sightline
