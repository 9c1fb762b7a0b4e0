#pragma once

#include "engine/protocol/CommandTable.h"
#include "engine/search/Engine.h"

#include <variant>

namespace sightline::protocol {

/// One of the engine's settings, as both protocols offer it.
struct Option {
    struct Spin {
        int engine::Settings::*value;
        int least, most;
    };
    using Check = bool engine::Settings::*;
    using BookPath = std::string engine::Settings::*;

    std::string_view name;
    std::variant<Spin, Check, BookPath> kind;
    /// XBoard sets these with `memory` and `cores`.
    bool hasXBoardCommand = false;

    std::string uciDeclaration(const engine::Settings& settings) const;
    std::string xboardDeclaration(const engine::Settings& settings) const;
};

std::span<const Option> options();

/// The name's case does not matter.
Refusal setOption(engine::Settings& settings, std::string_view name, std::string_view value);

/// Reads "true", "false", "1" or "0".
std::optional<bool> switchOf(std::string_view text);

} // namespace sightline::protocol
