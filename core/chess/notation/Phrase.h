#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sightline {

/// Until one is set, everything is in English.
/// With a count, it is asked for the plural form that goes with that number.
using Translator = std::string (*)(std::string_view english, std::optional<int> count);
void setTranslator(Translator translator);
std::string translated(std::string_view english);

/// Translates, then replaces %1 to %9 in one pass, so an argument is never taken for a pattern. A translation
/// may write %1{form} to have an argument inflected: see docs/developers/translating.md.
std::string fillIn(std::string_view english, std::initializer_list<std::string_view> arguments);

/// Text for people. Every sentence of the core goes through here, whole, so that it can be translated.
template <class... Arguments>
std::string phrase(std::string_view pattern, const Arguments&... arguments) {
    return fillIn(pattern, {std::string_view(arguments)...});
}

/// The same for a text that depends on a number, which takes the place of %1.
std::string counted(std::string_view one, std::string_view many, std::int64_t count);
/// The translated pattern alone, for a caller that fills it in.
std::string plural(std::string_view one, std::string_view many, std::int64_t count);

/// "a", "a and b", "a, b and c".
std::string listOf(const std::vector<std::string>& items);

std::string capitalised(std::string text);

} // namespace sightline
