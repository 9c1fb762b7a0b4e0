#include "chess/pgn/Tags.h"

#include "chess/notation/Text.h"

#include <algorithm>

namespace sightline {

std::string_view Tags::value(std::string_view name) const {
    for (const Tag& tag : tags_)
        if (equalsIgnoringCase(tag.name, name))
            return tag.value.find_first_not_of("?.") == std::string::npos ? std::string_view() : tag.value;
    return {};
}

void Tags::add(Tag tag) {
    if (std::ranges::find(tags_, tag) == tags_.end())
        tags_.push_back(std::move(tag));
}

void Tags::set(std::string_view name, std::string_view value) {
    const auto named = [name](const Tag& tag) { return equalsIgnoringCase(tag.name, name); };
    if (value.empty())
        std::erase_if(tags_, named);
    else if (const auto found = std::find_if(tags_.begin(), tags_.end(), named); found != tags_.end())
        found->value = value;
    else
        add({std::string(name), std::string(value)});
}

bool isDerivedTag(std::string_view name) {
    return equalsIgnoringCase(name, "Result") || equalsIgnoringCase(name, "SetUp") ||
           equalsIgnoringCase(name, "FEN");
}

bool isTagName(std::string_view name) {
    return !name.empty() && isLetter(name.front()) && std::all_of(name.begin(), name.end(), [](char c) {
        return isLetter(c) || isDigit(c) || c == '_' || c == '-';
    });
}

std::optional<int> ratingIn(std::string_view text) {
    if (const auto plain = integerOf(text))
        return *plain >= 0 ? plain : std::nullopt;
    std::string digits(trimmed(plainSpelling(text)));
    for (const std::string_view noFraction : {".0", ",0", ".00", ",00"})
        if (digits.ends_with(noFraction))
            digits.resize(digits.size() - noFraction.size());
    constexpr std::string_view thousandsMarks = ",. '";
    if (digits.size() == 5 && thousandsMarks.find(digits[1]) != std::string_view::npos)
        digits.erase(1, 1);
    return std::ranges::all_of(digits, isDigit) ? integerOf(digits) : std::nullopt;
}

std::string standardDate(std::string_view date) {
    constexpr std::string_view usual = "0000.00.00";
    const auto fits = [](char c, char place) { return place == '.' ? c == '.' : isDigit(c) || c == '?'; };
    if (std::ranges::equal(date, usual, fits))
        return std::string(date);
    std::string spaced(date);
    std::replace_if(
        spaced.begin(), spaced.end(), [](char c) { return c == '.' || c == '-' || c == '/'; }, ' ');
    std::vector<std::string_view> parts = wordsOf(spaced);
    if (parts.empty() || parts.size() > 3 || parts[0].size() != 4 ||
        spaced.find_first_not_of("0123456789? ") != std::string::npos)
        return std::string(date);
    const auto number = [&parts](std::size_t index) { return integerOf(parts[index]).value_or(0); };
    const bool season = parts.size() == 2 && date.find('.') == std::string_view::npos &&
                        parts[1].size() == 2 && number(1) == (number(0) + 1) % 100;
    parts.resize(3, "??");
    if (season || number(1) > 12 || number(2) > 31)
        return std::string(date);
    std::string standard(parts[0]);
    for (const std::string_view part : {parts[1], parts[2]}) {
        if (part.size() > 2)
            return std::string(date);
        standard += part == "?" ? ".??" : (part.size() == 1 ? ".0" : ".") + std::string(part);
    }
    return standard;
}

} // namespace sightline
