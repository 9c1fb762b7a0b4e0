#pragma once

#include "chess/rules/Status.h"

#include <string>

namespace sightline {

enum class Result : std::uint8_t { Unknown, WhiteWins, BlackWins, Draw };

constexpr Result winFor(Color side) {
    return side == Color::White ? Result::WhiteWins : Result::BlackWins;
}
constexpr std::optional<Color> winnerOf(Result result) {
    if (result == Result::Unknown || result == Result::Draw)
        return std::nullopt;
    return result == Result::WhiteWins ? Color::White : Color::Black;
}

/// "*", "1-0", "0-1" or "1/2-1/2".
std::string_view pgnOf(Result result);
/// Also reads "1/2", "0.5-0.5" and "1:0". The text is ASCII (see plainSpelling).
std::optional<Result> parseResult(std::string_view text);
/// A Result tag's value, in UTF-8 and with any spacing.
std::optional<Result> resultInTag(std::string_view value);

enum class Cause : std::uint8_t {
    Unrecorded,
    Checkmate,
    Stalemate,
    InsufficientMaterial,
    SeventyFiveMoves,
    Fivefold,
    Threefold,
    FiftyMoves,
    Resignation,
    Agreement,
    Time,
};

/// How a game ended.
struct Outcome {
    Result result = Result::Unknown;
    Cause cause = Cause::Unrecorded;

    bool operator==(const Outcome&) const = default;
};

/// The end that this status brings about by itself, if any.
std::optional<Outcome> automaticOutcome(Status status, Color sideToMove);

/// The side to move has run out of time. It is a draw if the other side could not possibly mate.
Outcome outcomeOfFlag(const Position& position);

/// "White wins by checkmate".
std::string describe(Outcome outcome);

/// The Termination tag for a cause that the final position does not show; empty for the others.
std::string_view terminationOf(Cause cause);
Cause causeInTermination(std::string_view termination);

} // namespace sightline
