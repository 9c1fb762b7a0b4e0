#pragma once

#include "chess/pgn/Encoding.h"

#include <QString>

namespace sightline {

/// A game in a PGN file. It is known by its text, so it is found again wherever it has moved.
struct GamePlace {
    QString path;
    /// The one that the user named, if any. What the file's first bytes show goes before it.
    Encoding encoding;
    /// As the reader saw it: the file's own bytes, or UTF-8 for a file in UTF-16 or UTF-32.
    std::string text;
    /// About where it began. This chooses among games that are exactly alike.
    qint64 offset = 0;

    bool operator==(const GamePlace&) const = default;
};

} // namespace sightline
