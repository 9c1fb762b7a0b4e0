#include "chess/notation/Text.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace sightline {
namespace {

constexpr std::pair<std::string_view, std::string_view> spellings[] = {
    {"♔", "K"},
    {"♕", "Q"},
    {"♖", "R"},
    {"♗", "B"},
    {"♘", "N"},
    {"♙", "P"},
    {"♚", "K"},
    {"♛", "Q"},
    {"♜", "R"},
    {"♝", "B"},
    {"♞", "N"},
    {"♟", "P"},
    {"‐", "-"},
    {"‑", "-"},
    {"‒", "-"},
    {"–", "-"},
    {"—", "-"},
    {"−", "-"},
    {"…", "..."},
    {"×", "x"},
    {"½", "1/2"},
    {"†", "+"},
    {"‡", "#"},
    {"⁄", "/"},
    {"‼", "!!"},
    {"⁇", "??"},
    {"⁉", "!?"},
    {"⁈", "?!"},
    {"\uFE0E", ""},
    {"\uFE0F", ""},
    {"\u00A0", " "},
    {"\u2009", " "},
    {"\u202F", " "},
    {"\u3000", " "},
    {"\u200B", ""},
    {"\uFEFF", ""},
    // Cyrillic letters that look Latin. Not "К" or "С": in Russian they are the knight and the bishop.
    {"а", "a"},
    {"с", "c"},
    {"е", "e"},
    {"х", "x"},
    {"о", "o"},
    {"О", "O"},
    {"В", "B"},
    // Marks of direction and joining, and the soft hyphen.
    {"\u200C", ""},
    {"\u200D", ""},
    {"\u200E", ""},
    {"\u200F", ""},
    {"\u2060", ""},
    {"\u061C", ""},
    {"\u00AD", ""},
    {"\xE2\x80\xAA", ""},
    {"\xE2\x80\xAB", ""},
    {"\xE2\x80\xAC", ""},
    {"\xE2\x80\xAD", ""},
    {"\xE2\x80\xAE", ""},
    {"\xE2\x81\xA6", ""},
    {"\xE2\x81\xA7", ""},
    {"\xE2\x81\xA8", ""},
    {"\xE2\x81\xA9", ""},
};

} // namespace

std::string lowered(std::string_view text) {
    std::string result(text);
    std::transform(result.begin(), result.end(), result.begin(), toLower);
    return result;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size())))
        words.emplace_back(text.begin(), std::find_if(text.begin(), text.end(), isSpace));
    return words;
}

std::string singleSpaced(std::string_view text) {
    std::string spaced;
    for (const std::string_view word : wordsOf(text))
        spaced.append(spaced.empty() ? "" : " ").append(word);
    return spaced;
}

std::optional<int> integerOf(std::string_view text) {
    int value = 0;
    const char* last = text.data() + text.size();
    const auto [end, error] = std::from_chars(text.data(), last, value);
    return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

std::string plainSpelling(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const auto* known =
            isAscii(text.front())
                ? std::end(spellings)
                : std::find_if(std::begin(spellings), std::end(spellings),
                               [text](const auto& entry) { return text.starts_with(entry.first); });
        const bool found = known != std::end(spellings);
        plain += found ? known->second : text.substr(0, 1);
        text.remove_prefix(found ? known->first.size() : 1);
    }
    return plain;
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::size_t length = std::min(text.size(), longest);
    while (length > 0 && length < text.size() && (text[length] & 0xC0) == 0x80)
        --length;
    std::string shown(text.substr(0, length));
    std::replace_if(
        shown.begin(), shown.end(), [](char c) { return isAscii(c) && (c < ' ' || c == 0x7F); }, '?');
    return '"' + shown + (length < text.size() ? "…\"" : "\"");
}

} // namespace sightline
