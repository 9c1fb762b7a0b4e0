#pragma once

#include <string>

// Where the program's parts lie. Those that are installed with it are found from the program's own folder, so
// the whole may be moved. Paths are UTF-8. Nothing here needs Qt, so the engine can use it.
namespace sightline {

std::string programFolder();

/// A module that is loaded on first use, for QLibrary.
std::string modulePath(const std::string& name);
/// The Polyglot book that the engine uses unless it is told another.
std::string usualBookPath();
/// The folder of the Gaviota endgame tables.
std::string tablebaseFolder();

} // namespace sightline
