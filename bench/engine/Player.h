#pragma once

#include "engine/search/Request.h"

#include <memory>

namespace sightline::bench {

struct Clocks {
    ByColor<engine::Milliseconds> remaining;
    engine::Milliseconds increment{0};
};

struct Reply {
    /// As the player wrote it; empty if it did not answer.
    std::string move;
    std::optional<engine::Score> score;
};

/// Plays one game, from the usual start.
class Player {
public:
    virtual ~Player() = default;
    virtual Reply reply(const engine::GameLine& game, const Clocks& clocks) = 0;
};

/// `description` is "random", "level:N", "uci:COMMAND" or "xboard:COMMAND". No player uses a book.
std::unique_ptr<Player> makePlayer(std::string_view description, const Clocks& clocks, int seed);

} // namespace sightline::bench
