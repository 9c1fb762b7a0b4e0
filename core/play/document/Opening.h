#pragma once

#include "data/storage/Files.h"
#include "play/document/Content.h"

namespace sightline {

/// A larger file opens as a list, unless it is homework or one of its games is asked for.
inline constexpr qint64 largestSmallFile = 8 << 20;

struct OpenOrder {
    QString path;
    /// From 0.
    std::optional<std::size_t> index;
    /// One that is given is remembered for the file; otherwise the remembered one is used.
    std::optional<Encoding> encoding;
};

struct Opened {
    Content content;
    /// A sentence about a problem in the text; mostly empty.
    QString remark;
    bool grave = false;
    /// The text is not Unicode, and was read as Windows-1252.
    bool assumedEncoding = false;
};

// These read and write files, so run them off the GUI thread. `folder` is DocumentManager::folder(). An error
// is a sentence for the user, and is empty after Cancel.

Expected<Opened, QString> openFile(const OpenOrder& order, const QString& folder, Progress& progress);
/// PGN, a FEN or bare moves. Several games, and homework, are first written to a file of their own.
Expected<Opened, QString> openPasted(std::string text, const QString& folder, Progress& progress);

/// How many games a file holds, whatever its size.
Expected<std::size_t, FileError> countGames(const QString& path, Progress& progress);

/// Plays bare moves from the position on the board. False, with nothing done, if that is not what they are.
bool playPasted(Match& match, std::string_view moves);

} // namespace sightline
