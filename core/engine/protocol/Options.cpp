#include "engine/protocol/Options.h"

#include "engine/search/Book.h"

#include <climits>

namespace sightline::protocol {
namespace {

using engine::Settings;

const std::array<Option, 10> allOptions{{
    {"Level", Option::Spin{&Settings::level, 1, levelCount}},
    {"Hash", Option::Spin{&Settings::hashMegabytes, 1, 4096}, true},
    {"Threads", Option::Spin{&Settings::threads, 1, 128}, true},
    {"MultiPV", Option::Spin{&Settings::lineCount, 1, 256}},
    {"OwnBook", &Settings::ownBook},
    {"BookFile", &Settings::bookFile},
    {"Seed", Option::Spin{&Settings::seed, 0, INT_MAX}},
    {"UCI_LimitStrength", &Settings::limitStrength},
    {"UCI_Elo", Option::Spin{&Settings::rating, people::leastRating, people::mostRating}},
    {"Variety", Option::Spin{&Settings::variety, 0, people::fullVariety}},
}};

Refusal assign(Settings& settings, const Option::Spin& spin, std::string_view text) {
    const auto number = integerWithin(text, spin.least, spin.most);
    if (!number)
        return "not a number from " + std::to_string(spin.least) + " to " + std::to_string(spin.most);
    settings.*spin.value = *number;
    return {};
}

Refusal assign(Settings& settings, Option::Check check, std::string_view text) {
    const auto on = switchOf(text);
    if (!on)
        return "neither true nor false";
    settings.*check = *on;
    return {};
}

Refusal assign(Settings& settings, Option::BookPath member, std::string_view text) {
    const std::string path(text == "<empty>" ? "" : text);
    // Interfaces send the default back, whether or not that book is installed.
    if (!path.empty() && path != Settings().*member && !engine::isBook(path))
        return "not a Polyglot book";
    settings.*member = path;
    return {};
}

} // namespace

std::span<const Option> options() {
    return allOptions;
}

std::string Option::uciDeclaration(const Settings& settings) const {
    const std::string start = "option name " + std::string(name) + " type ";
    if (const auto* spin = std::get_if<Spin>(&kind))
        return start + "spin default " + std::to_string(settings.*spin->value) + " min " +
               std::to_string(spin->least) + " max " + std::to_string(spin->most);
    if (const auto* check = std::get_if<Check>(&kind))
        return start + "check default " + (settings.**check ? "true" : "false");
    return start + "string default " + settings.*std::get<BookPath>(kind);
}

std::string Option::xboardDeclaration(const Settings& settings) const {
    const std::string start = "feature option=\"" + std::string(name);
    if (const auto* spin = std::get_if<Spin>(&kind))
        return start + " -spin " + std::to_string(settings.*spin->value) + " " + std::to_string(spin->least) +
               " " + std::to_string(spin->most) + '"';
    if (const auto* check = std::get_if<Check>(&kind))
        return start + " -check " + (settings.**check ? "1" : "0") + '"';
    return start + " -file " + settings.*std::get<BookPath>(kind) + '"';
}

Refusal setOption(Settings& settings, std::string_view name, std::string_view value) {
    for (const Option& option : allOptions)
        if (equalsIgnoringCase(option.name, name))
            return std::visit([&](const auto& kind) { return assign(settings, kind, value); }, option.kind);
    return "unknown option";
}

std::optional<bool> switchOf(std::string_view text) {
    if (text == "1" || equalsIgnoringCase(text, "true"))
        return true;
    if (text == "0" || equalsIgnoringCase(text, "false"))
        return false;
    return std::nullopt;
}

} // namespace sightline::protocol
