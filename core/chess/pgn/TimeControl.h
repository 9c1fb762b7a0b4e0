#pragma once

#include "chess/pgn/Tags.h"
#include "chess/rules/Piece.h"

#include <chrono>
#include <optional>

namespace sightline {

using Millis = std::chrono::milliseconds;

/// One side's allowance of time.
struct TimeControl {
    struct Period {
        /// 0 for the rest of the game. A last period that has a number repeats.
        int moves = 0;
        std::chrono::seconds time{};
        std::chrono::seconds increment{};
        /// The clock waits this long at the start of each turn.
        std::chrono::seconds delay{};

        bool operator==(const Period&) const = default;
    };
    /// At least one.
    std::vector<Period> periods;

    /// As in PGN's tag: "300+3" or "40/5400+30:1800+30", and "300d5" for a delay.
    static std::optional<TimeControl> parse(std::string_view text);
    std::string text() const;

    Millis startingTime() const { return periods.front().time; }
    /// These take the number of moves that the side has already made.
    const Period& periodAfter(int moves) const;
    /// 0 where no further time is to come.
    int movesToGo(int moves) const;
    /// What the clock shows, `spent` into a turn that began with `left`. At 0 or below the flag has fallen.
    Millis during(Millis left, Millis spent, int moves) const;
    /// What it shows once that turn's move is made.
    Millis afterMove(Millis left, Millis spent, int moves) const;

    bool operator==(const TimeControl&) const = default;
};

using TimeControls = ByColor<TimeControl>;

/// One control for both sides, or White's and Black's with a space between.
std::optional<TimeControls> parseTimeControls(std::string_view text);
std::string textOf(const TimeControls& controls);

/// From TimeControl, or from WhiteTimeControl and BlackTimeControl where the sides differ.
std::optional<TimeControls> timeControlsIn(const Tags& tags);
void setTimeControls(Tags& tags, const TimeControls& controls);

/// The value of a [%clk] command: "0:04:59.5".
std::string clockCommandOf(Millis time);
std::optional<Millis> timeInClockCommand(std::string_view value);

} // namespace sightline
