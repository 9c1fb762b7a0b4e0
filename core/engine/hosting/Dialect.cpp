#include "engine/hosting/Dialect.h"

namespace sightline {

std::optional<EngineFailure::Kind> Dialect::fit(SearchRequest& request) const {
    using Kind = EngineFailure::Kind;
    if (!request.isSearchable())
        return Kind::NothingToSearch;
    if (request.limits.isInfinite() && !abilities().analysis)
        return Kind::NoAnalysis;
    request = request.withoutNullMoves();
    if (!findOption(identity_.options, "MultiPV"))
        request.limits.lines = 1;
    if (request.start.variant() == Variant::Chess960 && !abilities().chess960) {
        const auto standard = request.asStandardChess();
        if (!standard)
            return Kind::NoChess960;
        request = *standard;
    }
    return std::nullopt;
}

bool Dialect::changeOptions(const OptionValues& options) {
    const OptionValues before = sentOptions_;
    for (const auto& [name, value] : options.asKeyValueRange()) {
        const EngineOption* option = findOption(identity_.options, name);
        const auto fitted = option ? option->fitted(value) : std::nullopt;
        if (!fitted || (option->type != EngineOption::Type::Button &&
                        *fitted == sentOptions_.value(option->name, option->defaultValue)))
            continue;
        sentOptions_[option->name] = *fitted;
        setOption(*option, *fitted);
    }
    return sentOptions_ != before;
}

void Dialect::setUp(const SearchRequest& request, bool newGame) {
    changeOptions({{"MultiPV", QString::number(request.limits.lines)},
                   {"UCI_Chess960", request.start.variant() == Variant::Chess960 ? "true" : "false"},
                   {"UCI_AnalyseMode", request.limits.isInfinite() ? "true" : "false"}});
    prepare(request, newGame);
}

void Dialect::addOption(const std::optional<EngineOption>& option) {
    constexpr std::size_t mostOptions = 500;
    if (option && identity_.options.size() < mostOptions && !findOption(identity_.options, option->name))
        identity_.options.push_back(*option);
}

} // namespace sightline
