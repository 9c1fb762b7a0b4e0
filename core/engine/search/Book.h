#pragma once

#include "chess/rules/Position.h"

#include <string>
#include <vector>

namespace sightline::engine {

struct BookMove {
    Move move;
    int weight = 0;
};

std::uint64_t polyglotKey(const Position& position);

/// Whether this is a readable file of whole Polyglot entries.
bool isBook(const std::string& path);

/// The legal moves that a Polyglot book recommends, heaviest first. A missing book has none.
std::vector<BookMove> bookMoves(const std::string& path, const Position& position);

} // namespace sightline::engine
