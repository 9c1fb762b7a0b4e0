#include "RatedGames.h"

#include "chess/notation/Text.h"
#include "chess/pgn/PgnReader.h"
#include "chess/pgn/TimeControl.h"

#include <fstream>
#include <sstream>

namespace sightline::bench {
namespace {

/// As lichess counts it: under three minutes for forty moves.
bool isBullet(const Tags& tags) {
    const auto control = TimeControl::parse(tags.value("TimeControl"));
    if (!control)
        return false;
    const TimeControl::Period& period = control->periods.front();
    return period.time + 40 * period.increment < std::chrono::minutes(3);
}

/// Keeps only the tags and the main line, which is much quicker than building a tree.
struct MainLine : PgnVisitor {
    void tag(std::string_view name, std::string_view value) override { tags.set(name, value); }
    void start(const Position& position) override { usualStart = position == Position::initial(); }
    void beginVariation() override { ++depth; }
    void endVariation() override { --depth; }
    void move(Move move, const Position&) override {
        if (depth == 0)
            moves.push_back(move);
    }

    Tags tags;
    bool usualStart = false;
    int depth = 0;
    std::vector<Move> moves;
};

} // namespace

RatedGames readRatedGames(const std::string& pgnPath) {
    constexpr std::size_t leftOutEvery = 25;
    std::ostringstream contents;
    if (!(contents << std::ifstream(pgnPath, std::ios::binary).rdbuf()))
        throw std::runtime_error("cannot read " + pgnPath);
    const std::string text = contents.str();
    PgnReader reader(text);
    RatedGames games;
    for (MainLine line; const auto source = reader.next(line); line = {}) {
        const auto white = integerOf(line.tags.value("WhiteElo"));
        const auto black = integerOf(line.tags.value("BlackElo"));
        if (source->error || !white || !black || !line.usualStart)
            continue;
        RatedGame game{line.moves, {{*white, *black}}, isBullet(line.tags)};
        const bool leftOut = (games.training.size() + games.leftOut.size()) % leftOutEvery == 0;
        (leftOut ? games.leftOut : games.training).push_back(std::move(game));
    }
    if (games.training.empty())
        throw std::runtime_error("too few games with both ratings in " + pgnPath);
    return games;
}

} // namespace sightline::bench
