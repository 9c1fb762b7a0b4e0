#pragma once

#include "chess/pgn/Tags.h"
#include "chess/rules/Position.h"

// The tags by which lichess writes a game as a chapter of a study. See docs/developers/studies.md.

namespace sightline {

bool hasPlayers(const Tags& tags);
/// A game of a broadcast is none, although lichess keeps it in a study.
bool isChapter(const Tags& tags);
/// Whether the chapter is an exercise: an "interactive lesson".
bool isGamebook(const Tags& tags);
/// The side at the bottom of the board.
std::optional<Color> orientationOf(const Tags& tags);

// These are empty where the tags do not say.
std::string_view chapterNameOf(const Tags& tags);
std::string_view studyNameOf(const Tags& tags);
/// They stay the same through edits and renaming.
std::string_view chapterIdOf(const Tags& tags);
std::string_view studyIdOf(const Tags& tags);

/// Event follows the name, unless the chapter is a game with an event of its own.
void nameChapter(Tags& tags, std::string_view name);
/// Without a solver the chapter is one to read.
void setSolver(Tags& tags, std::optional<Color> solver);

} // namespace sightline
