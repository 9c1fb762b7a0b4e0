#include "engine/protocol/XBoardClock.h"

#include <charconv>
#include <climits>
#include <cmath>

namespace sightline::protocol {
namespace {

using engine::Milliseconds;

std::optional<Milliseconds> secondsIn(std::string_view text) {
    constexpr double most = 1e7;
    double seconds = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seconds);
    if (error != std::errc() || end != text.data() + text.size() || std::isnan(seconds) || seconds < 0 ||
        seconds > most)
        return std::nullopt;
    return Milliseconds(std::llround(seconds * 1000));
}

/// The specification reserves whatever follows the time, as in "25+5", for later use.
std::optional<Milliseconds> minutesIn(std::string_view text) {
    text = text.substr(0, text.find_first_not_of("0123456789:."));
    const std::size_t colon = text.find(':');
    const auto sixtieth = secondsIn(text.substr(0, colon));
    const auto seconds =
        colon == std::string_view::npos ? Milliseconds(0) : secondsIn(text.substr(colon + 1));
    return sixtieth && seconds ? std::optional(*sixtieth * 60 + *seconds) : std::nullopt;
}

} // namespace

Refusal XBoardClock::setLevel(std::string_view arguments, int ply) {
    const auto words = wordsOf(arguments);
    if (words.size() != 3)
        return "three numbers expected";
    const auto moves = integerWithin(words[0], 0, INT_MAX - 1);
    const auto period = minutesIn(words[1]);
    const auto increment = secondsIn(words[2]);
    if (!moves || !period || !increment)
        return "bad time control";
    firstPly_ = ply;
    movesPerPeriod_ = *moves;
    remaining_ = period_ = *period;
    increment_ = *increment;
    perMove_.reset();
    return {};
}

Refusal XBoardClock::setSecondsPerMove(std::string_view seconds) {
    const auto time = secondsIn(seconds);
    if (!time)
        return "bad time";
    perMove_ = time;
    return {};
}

Refusal XBoardClock::setRemaining(std::string_view centiseconds) {
    const auto time = integerOf(centiseconds);
    if (!time)
        return "bad time";
    remaining_ = Milliseconds(std::max(*time, 0)) * 10;
    return {};
}

void XBoardClock::charge(Milliseconds spent, int ply) {
    remaining_ = std::max(remaining_ - spent, Milliseconds(0)) + increment_;
    if (movesToGo(ply) == 1)
        remaining_ += period_;
}

engine::Limits XBoardClock::limits(int ply) const {
    engine::Limits made;
    if (perMove_) // overstepping it loses the game
        made.moveTime = *perMove_ - std::min(*perMove_ / 5, Milliseconds(50));
    else
        made.clock = {remaining_, increment_, movesToGo(ply)};
    return made;
}

} // namespace sightline::protocol
