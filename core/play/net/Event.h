#pragma once

#include "chess/pgn/TimeControl.h"
#include "chess/sight/Help.h"

#include <QString>

namespace sightline {

enum class Seat : std::uint8_t { Host, Guest };

constexpr Seat operator!(Seat seat) {
    return seat == Seat::Host ? Seat::Guest : Seat::Host;
}

template <class Value>
using BySeat = Table<Seat, Value, 2>;

struct Terms {
    /// In the first game. Each rematch swaps the colours.
    Color hostSide = Color::White;
    std::optional<TimeControls> clocks;
    Help mostHelp = Help::Full;
    BySeat<QString> names;
    QString date;

    bool operator==(const Terms&) const = default;
};

/// One thing that happens between the two players. The host puts these in order, and both sides check each.
struct Event {
    enum class Kind : std::uint8_t {
        // Only from the host
        Start,
        Away,
        Back,
        Flag,
        // From either
        Move,
        OfferTakeback,
        OfferDraw,
        OfferRematch,
        Accept,
        Decline,
        Resign,
        ClaimDraw,
        Pause,
        Resume,
        Help,
        Chat,
        Leave,
    };

    Kind kind = Kind::Chat;
    Seat by = Seat::Host;
    /// A move in UCI form, or a line of chat.
    QString text;
    /// How many events its author knew of. It must still make sense after those that it has crossed.
    int seen = 0;
    /// Counts the guest's requests, so that one sent twice happens once.
    int serial = 0;
    /// How long the turn has lasted, by the host's clock.
    Millis spent{};
    Help help = Help::Off;
    bool threatMap = false;
    Terms terms;
    /// Only in the request for a move: its author claims the draw that it brings about.
    bool claimsDraw = false;

    bool isOffer() const { return kind >= Kind::OfferTakeback && kind <= Kind::OfferRematch; }
    bool operator==(const Event&) const = default;
};

/// Why a message or an event was refused.
enum class Fault : std::uint8_t {
    Malformed,
    Oversized,
    TooFast,
    OtherVersion,
    SeatTaken,
    Diverged,
    Forged,
    IllegalMove,
    OutOfTurn,
    Crossed,
    NotNow,
    TooLong,
};

} // namespace sightline
