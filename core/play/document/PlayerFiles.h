#pragma once

#include "chess/pgn/Encoding.h"
#include "data/storage/Files.h"

namespace sightline {

// What documents keep in a player's folder, besides autosaves. See docs/developers/storage.md.

/// The finished games.
QString myGamesPath(const QString& folder);
/// A copy, for other programs to read, of the game in progress whose autosave has this id.
QString unfinishedGamePath(const QString& folder, const QString& id);
/// Each paste of several games is a file here.
QString pastedFolder(const QString& folder);
bool isPastedFile(const QString& path, const QString& folder);

/// What the user last chose for this file; the default if nothing.
Encoding rememberedEncoding(const QString& path, const QString& folder);
/// An error is a sentence for the user.
std::optional<QString> rememberEncoding(const QString& path, const Encoding& encoding, const QString& folder);

} // namespace sightline
