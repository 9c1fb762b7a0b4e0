#include "notation/Phrase.h"

#include "notation/Text.h"

namespace sightline {

std::string fillIn(std::string_view pattern, std::initializer_list<std::string_view> arguments) {
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const bool marker = pattern[at] == '%' && at + 1 < pattern.size();
        const auto index = marker ? static_cast<std::size_t>(pattern[at + 1] - '1') : arguments.size();
        if (index < arguments.size()) {
            text += arguments.begin()[index];
            ++at;
        } else {
            text += pattern[at];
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
