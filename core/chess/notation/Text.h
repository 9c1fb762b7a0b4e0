#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// ASCII helpers that, unlike <cctype>, do not depend on the locale.
namespace sightline {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}
constexpr bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}
constexpr bool isLetter(char c) {
    return isUpper(c) || isLower(c);
}
constexpr bool isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr bool isLineEnd(char c) {
    return c == '\n' || c == '\r';
}
constexpr bool isAscii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}
constexpr char toLower(char c) {
    return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr char toUpper(char c) {
    return isLower(c) ? static_cast<char>(c - 'a' + 'A') : c;
}

std::string lowered(std::string_view text);
constexpr bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return a.size() == b.size() &&
           std::equal(a.begin(), a.end(), b.begin(), [](char x, char y) { return toLower(x) == toLower(y); });
}
std::string_view trimmed(std::string_view text);
std::vector<std::string_view> wordsOf(std::string_view text);
/// The words, with one space between each two.
std::string singleSpaced(std::string_view text);

/// The whole of `text` as a decimal number, if it is one that fits.
std::optional<int> integerOf(std::string_view text);

/// Replaces typographic dashes, spaces, figurines, look-alikes and so on in UTF-8 text by what they stand
/// for.
std::string plainSpelling(std::string_view text);

/// UTF-8 input made fit for a message: in quotes, cut short, and without control characters.
std::string inQuotes(std::string_view text);

} // namespace sightline
