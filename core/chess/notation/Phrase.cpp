#include "chess/notation/Phrase.h"

#include "chess/notation/Text.h"

#include <atomic>
#include <limits>

namespace sightline {
namespace {

std::atomic<Translator> currentTranslator = nullptr;

/// Takes the text up to the separator, and drops the separator.
std::string_view takeUpTo(std::string_view& text, char separator) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

/// Applies one of the language's rules, such as "acc:der Turm=den Turm;der Bauer=den Bauern", to whole words.
std::string inflected(std::string_view words, std::string_view form) {
    const std::string all = translated("inflections");
    std::string_view rule;
    for (std::string_view lines = all; !lines.empty() && rule.empty();)
        if (std::string_view line = takeUpTo(lines, '\n'); takeUpTo(line, ':') == form)
            rule = line;
    std::string text;
    while (!words.empty()) {
        std::size_t used = 0;
        for (std::string_view pairs = rule; !pairs.empty() && used == 0;) {
            std::string_view to = takeUpTo(pairs, ';');
            const std::string_view from = takeUpTo(to, '=');
            if (words.starts_with(from) && (words.size() == from.size() || !isLetter(words[from.size()]))) {
                text += to;
                used = from.size();
            }
        }
        if (used == 0) {
            used = std::min(words.find(' '), words.size() - 1) + 1;
            text += words.substr(0, used);
        }
        words.remove_prefix(used);
    }
    return text;
}

} // namespace

void setTranslator(Translator translator) {
    currentTranslator = translator;
}

std::string translated(std::string_view english) {
    const Translator translator = currentTranslator;
    return translator == nullptr ? std::string(english) : translator(english, std::nullopt);
}

std::string plural(std::string_view one, std::string_view many, std::int64_t count) {
    const Translator translator = currentTranslator;
    if (translator == nullptr)
        return std::string(count == 1 ? one : many);
    return translator(one, static_cast<int>(std::min<std::int64_t>(count, std::numeric_limits<int>::max())));
}

std::string counted(std::string_view one, std::string_view many, std::int64_t count) {
    std::string text = plural(one, many, count);
    if (const std::size_t at = text.find("%1"); at != std::string::npos)
        text.replace(at, 2, std::to_string(count));
    return text;
}

std::string fillIn(std::string_view english, std::initializer_list<std::string_view> arguments) {
    const std::string translation = translated(english);
    std::string text;
    for (std::string_view rest = translation; !rest.empty();) {
        const auto index =
            rest.size() > 1 && rest[0] == '%' ? static_cast<std::size_t>(rest[1] - '1') : arguments.size();
        if (index >= arguments.size()) {
            text += rest.front();
            rest.remove_prefix(1);
            continue;
        }
        rest.remove_prefix(2);
        const std::string_view argument = arguments.begin()[index];
        const bool opensSentence =
            text.ends_with(". ") || (text.empty() && (english.ends_with('.') || isUpper(english.front())));
        if (rest.starts_with('{')) {
            const std::string words = inflected(argument, takeUpTo(rest, '}').substr(1));
            text += opensSentence ? capitalised(words) : words;
        } else {
            text += argument;
        }
    }
    return text;
}

std::string listOf(const std::vector<std::string>& items) {
    if (items.size() < 2)
        return items.empty() ? std::string() : items.front();
    std::string text = items.front();
    for (std::size_t index = 1; index + 1 < items.size(); ++index)
        text += ", " + items[index];
    return phrase("%1 and %2", text, items.back());
}

std::string capitalised(std::string text) {
    if (!text.empty())
        text.front() = toUpper(text.front());
    return text;
}

} // namespace sightline
