#pragma once

#include "chess/notation/Text.h"

#include <algorithm>
#include <span>

namespace sightline::protocol {

/// A line, split after its first word.
struct CommandLine {
    std::string_view name;
    std::string_view arguments;

    explicit CommandLine(std::string_view line) {
        line = trimmed(line);
        name = line.substr(
            0, static_cast<std::size_t>(std::find_if(line.begin(), line.end(), isSpace) - line.begin()));
        arguments = trimmed(line.substr(name.size()));
    }
};

/// Why a command was refused; nothing if it was carried out. A refused command changes nothing.
using Refusal = std::optional<std::string>;

template <class Owner>
struct Command {
    std::string_view name;
    std::string_view parameters;
    std::string_view summary;
    Refusal (Owner::*handler)(std::string_view arguments);
};

template <class Owner>
using CommandTable = std::span<const Command<Owner>>;

template <class Owner>
const Command<Owner>* findCommand(CommandTable<Owner> table, std::string_view name) {
    const auto found = std::find_if(table.begin(), table.end(),
                                    [name](const auto& command) { return command.name == name; });
    return found == table.end() ? nullptr : &*found;
}

template <class Owner>
std::string helpLine(const Command<Owner>& command) {
    constexpr std::size_t summaryColumn = 28;
    std::string line = std::string(command.name) + " " + std::string(command.parameters) + " ";
    line.resize(std::max(line.size(), summaryColumn), ' ');
    return line + std::string(command.summary);
}

inline std::optional<int> integerWithin(std::string_view text, int least, int most) {
    const auto number = integerOf(text);
    return number && *number >= least && *number <= most ? number : std::nullopt;
}

} // namespace sightline::protocol
