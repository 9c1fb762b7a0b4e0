#include "chess/pgn/Skeleton.h"

#include "chess/notation/Fen.h"
#include "chess/notation/Text.h"
#include "chess/pgn/Outcome.h"

namespace sightline {

std::optional<Setup> skeletonIn(std::string_view gameText) {
    constexpr std::string_view fenTag = "[FEN \"";
    std::string_view fen;
    std::string_view rest = trimmed(gameText);
    while (rest.starts_with('[') || rest.starts_with('{')) {
        const std::string_view closing = rest.starts_with('[') ? "\"]" : "}";
        const std::size_t end = rest.find(closing);
        if (end == std::string_view::npos)
            return std::nullopt;
        if (rest.starts_with(fenTag) && end >= fenTag.size())
            fen = rest.substr(fenTag.size(), end - fenTag.size());
        rest = trimmed(rest.substr(end + closing.size()));
    }
    if (fen.empty() || !(rest.empty() || parseResult(rest)))
        return std::nullopt;
    const auto setup = readSetup(fen);
    return setup && !Position::from(*setup) ? std::optional(*setup) : std::nullopt;
}

} // namespace sightline
