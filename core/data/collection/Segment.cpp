#include "data/collection/Segment.h"

#include "chess/notation/Text.h"
#include "chess/pgn/Tags.h"

namespace sightline {
namespace {

std::string twoDigits(int value) {
    return {static_cast<char>('0' + value / 10 % 10), static_cast<char>('0' + value % 10)};
}

} // namespace

GameDate dateIn(std::string_view tag) {
    const bool standard = tag.size() == 10 && tag[4] == '.' && tag[7] == '.';
    const std::string text = standard ? std::string(tag) : standardDate(trimmed(tag));
    const auto field = [&text](std::size_t from, std::size_t length, int most) {
        const int value =
            from < text.size() ? integerOf(std::string_view(text).substr(from, length)).value_or(0) : 0;
        return value >= 0 && value <= most ? value : 0;
    };
    if (text.size() == 10 && text[4] == '.')
        return field(0, 4, 9999) == 0 ? GameDate::Unknown
                                      : static_cast<GameDate>(field(0, 4, 9999) * 10'000 +
                                                              field(5, 2, 12) * 100 + field(8, 2, 31));
    if (text.size() > 4 && !isDigit(text[4]) && field(0, 4, 9999) > 0) // a season
        return static_cast<GameDate>(field(0, 4, 9999) * 10'000);
    // In "06/07/1990" the day and the month are anyone's guess, but the year is not.
    const bool endsInYear = text.size() > 4 && !isDigit(text[text.size() - 5]);
    return static_cast<GameDate>(endsInYear ? field(text.size() - 4, 4, 9999) * 10'000 : 0);
}

std::string textOf(GameDate date) {
    const auto value = static_cast<int>(date);
    std::string text = date == GameDate::Unknown ? std::string() : std::to_string(yearOf(date));
    if (value / 100 % 100 != 0)
        text += '.' + twoDigits(value / 100) + (value % 100 == 0 ? std::string() : '.' + twoDigits(value));
    return text;
}

Eco ecoIn(std::string_view tag) {
    tag = trimmed(tag);
    if (tag.size() < 3 || toLower(tag[0]) < 'a' || toLower(tag[0]) > 'e' || !isDigit(tag[1]) ||
        !isDigit(tag[2]))
        return Eco::Unknown;
    return static_cast<Eco>(1 + 100 * (toLower(tag[0]) - 'a') + 10 * (tag[1] - '0') + tag[2] - '0');
}

std::string textOf(Eco code) {
    const int index = static_cast<int>(code) - 1;
    return code == Eco::Unknown ? std::string() : static_cast<char>('A' + index / 100) + twoDigits(index);
}

} // namespace sightline
