#pragma once

#include "chess/pgn/Outcome.h"
#include "engine/search/Engine.h"

#include <iosfwd>

namespace sightline::bench {

struct PlayedGame {
    engine::GameLine line;
    Result result = Result::Unknown;
};

/// Calls `visit` with the main line of each finished game in a PGN file.
void forEachGame(const std::string& path, const std::function<void(const PlayedGame&)>& visit);

/// White's share of the point.
double pointsForWhite(Result result);

// A sample is a quiet position, written as "RESULT SCORE FEN" with both numbers for White.

void sampleGames(const std::string& pgnPath, std::ostream& output);
void sampleSelfPlay(int games, int nodes, unsigned seed, std::ostream& output);

} // namespace sightline::bench
