#pragma once

#include "chess/rules/Position.h"

namespace sightline {

/// The draw rules, in plies without a capture or a pawn move.
inline constexpr int fiftyMoves = 100;
inline constexpr int seventyFiveMoves = 150;

/// In order of precedence.
enum class Status : std::uint8_t {
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    SeventyFiveMoves,
    Fivefold,
    ThreefoldClaimable,
    FiftyMovesClaimable,
    Check,
    Playing,
};

Status statusOf(const Position& position, int occurrences);

constexpr bool endsGame(Status status) {
    return status <= Status::Fivefold;
}
constexpr bool allowsDrawClaim(Status status) {
    return status == Status::ThreefoldClaimable || status == Status::FiftyMovesClaimable;
}

/// Neither side can mate, however the other helps.
bool hasInsufficientMaterial(const Position& position);

/// Whether this side could mate by any legal moves of both. True unless a short search proves otherwise.
bool couldMate(const Position& position, Color side);

Points materialOf(const Position& position, Color side);

} // namespace sightline
