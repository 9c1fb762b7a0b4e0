#pragma once

#include <QString>

// Writing an engine's opinion into the game. The row shows a line for the position at the game's cursor.
namespace sightline {

class AnalysisLine;
class Game;
class Match;

/// As far as the row shows it; a threat after a null move. False if the game has all of that already.
bool writeEngineLine(Match& match, const AnalysisLine& row, bool threat, const QString& engine);
/// As [%eval], and in words.
void writeEngineScore(Game& game, const AnalysisLine& row, const QString& engine);

} // namespace sightline
