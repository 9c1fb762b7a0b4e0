#pragma once

#include <QStringList>

namespace sightline {

class Settings;

// Each drives the real window, prints its figures, and returns the exit status.

/// FILE FEN...: opens a large file, and prints "name value" lines. The first run on a file indexes it.
int benchBrowsing(Settings& settings, const QStringList& arguments);
/// FILE: saves one game of a copy of a large file, and searches that again.
int benchSaving(Settings& settings, const QStringList& arguments);
/// FILE: how long the coach is waited for in each game, and what its [%eval] saves a season.
int benchCoaching(Settings& settings, const QStringList& arguments);
/// What finishing a game and typing notes cost among many games.
int benchKeeping(Settings& settings, const QStringList& arguments);
/// [GAMES]: how long My progress takes to open.
int benchProgress(Settings& settings, const QStringList& arguments);
/// [GAMES]: what fetching costs, from a stand-in on loopback.
int benchFetching(Settings& settings, const QStringList& arguments);
/// From a click on one window to the end of the other's repaint, through TLS on loopback.
int benchRelay(Settings& settings, const QStringList& arguments);
/// WIDTH HEIGHT: from a click or a key to the end of its repaint.
int benchRepaint(Settings& settings, const QStringList& arguments);

} // namespace sightline
