#include "chess/pgn/TimeControl.h"

#include "chess/notation/Text.h"

#include <utility>

namespace sightline {
namespace {

constexpr int longestSeconds = 100 * 3600;
constexpr ByColor<std::string_view> sideControlTags{{"WhiteTimeControl", "BlackTimeControl"}};

std::optional<int> takeCount(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    const auto count = integerOf(digits);
    return count <= longestSeconds ? count : std::nullopt;
}

bool takeSign(std::string_view& text, char sign) {
    const bool there = text.starts_with(sign);
    text.remove_prefix(there ? 1 : 0);
    return there;
}

std::optional<TimeControl::Period> takePeriod(std::string_view& text) {
    std::optional<int> moves = 0;
    std::optional<int> time = takeCount(text);
    if (takeSign(text, '/'))
        moves = std::exchange(time, takeCount(text));
    const auto increment = takeSign(text, '+') ? takeCount(text) : 0;
    const auto delay = takeSign(text, 'd') ? takeCount(text) : 0;
    if (!moves || time.value_or(0) == 0 || !increment || !delay)
        return std::nullopt;
    using std::chrono::seconds;
    return TimeControl::Period{*moves, seconds(*time), seconds(*increment), seconds(*delay)};
}

/// The period in force after so many moves, and how many moves of it have been made.
std::pair<const TimeControl::Period*, int> placeAfter(const TimeControl& control, int moves) {
    for (const TimeControl::Period& period : control.periods) {
        if (period.moves == 0 || moves < period.moves)
            return {&period, moves};
        moves -= period.moves;
    }
    return {&control.periods.back(), moves % control.periods.back().moves};
}

} // namespace

std::optional<TimeControl> TimeControl::parse(std::string_view text) {
    constexpr std::size_t mostPeriods = 5;
    TimeControl control;
    do {
        const auto period = takePeriod(text);
        if (!period || control.periods.size() == mostPeriods)
            return std::nullopt;
        control.periods.push_back(*period);
    } while (takeSign(text, ':'));
    return text.empty() ? std::optional(control) : std::nullopt;
}

std::string TimeControl::text() const {
    std::string text;
    const auto part = [](const char* sign, std::chrono::seconds time) {
        return time.count() == 0 ? std::string() : sign + std::to_string(time.count());
    };
    for (const Period& period : periods)
        text += (text.empty() ? "" : ":") + (period.moves == 0 ? "" : std::to_string(period.moves) + '/') +
                part("", period.time) + part("+", period.increment) + part("d", period.delay);
    return text;
}

const TimeControl::Period& TimeControl::periodAfter(int moves) const {
    return *placeAfter(*this, moves).first;
}

int TimeControl::movesToGo(int moves) const {
    const auto [period, made] = placeAfter(*this, moves);
    return period->moves == 0 ? 0 : period->moves - made;
}

Millis TimeControl::during(Millis left, Millis spent, int moves) const {
    return left - std::max(Millis(), spent - periodAfter(moves).delay);
}

Millis TimeControl::afterMove(Millis left, Millis spent, int moves) const {
    const Millis nextPeriod = movesToGo(moves) == 1 ? periodAfter(moves + 1).time : Millis();
    return during(left, spent, moves) + periodAfter(moves).increment + nextPeriod;
}

std::optional<TimeControls> parseTimeControls(std::string_view text) {
    const std::vector<std::string_view> words = wordsOf(text);
    if (words.empty() || words.size() > 2)
        return std::nullopt;
    const auto white = TimeControl::parse(words.front());
    const auto black = TimeControl::parse(words.back());
    return white && black ? std::optional(TimeControls{{*white, *black}}) : std::nullopt;
}

std::string textOf(const TimeControls& controls) {
    const std::string white = controls[Color::White].text();
    return controls[Color::White] == controls[Color::Black] ? white
                                                            : white + ' ' + controls[Color::Black].text();
}

std::optional<TimeControls> timeControlsIn(const Tags& tags) {
    const auto apart = parseTimeControls(std::string(tags.value(sideControlTags[Color::White])) + ' ' +
                                         std::string(tags.value(sideControlTags[Color::Black])));
    return apart ? apart : parseTimeControls(tags.value("TimeControl"));
}

void setTimeControls(Tags& tags, const TimeControls& controls) {
    const bool same = controls[Color::White] == controls[Color::Black];
    tags.set("TimeControl", same ? controls[Color::White].text() : "?");
    for (const Color side : bothColors)
        tags.set(sideControlTags[side], same ? "" : controls[side].text());
}

std::string clockCommandOf(Millis time) {
    const auto padded = [](Millis::rep value, Millis::rep power) {
        return std::to_string(power + value).substr(1);
    };
    const Millis::rep total = std::max(time, Millis()).count();
    std::string fraction = '.' + padded(total % 1000, 1000);
    fraction.erase(fraction.find_last_not_of("0.") + 1);
    return std::to_string(total / 3'600'000) + ':' + padded(total / 60'000 % 60, 100) + ':' +
           padded(total / 1000 % 60, 100) + fraction;
}

std::optional<Millis> timeInClockCommand(std::string_view value) {
    Millis time{};
    int fields = 0;
    do {
        const auto count = takeCount(value);
        if (!count || ++fields > 3)
            return std::nullopt;
        time = 60 * time + std::chrono::seconds(*count);
    } while (takeSign(value, ':'));
    const auto thousandths = takeSign(value, '.') ? integerOf((std::string(value) + "000").substr(0, 3)) : 0;
    return thousandths >= 0 ? std::optional(time + Millis(*thousandths)) : std::nullopt;
}

} // namespace sightline
