#pragma once

#include "chess/pgn/Sheet.h"
#include "data/storage/Progress.h"

#include <QImage>

class QPagedPaintDevice;

namespace sightline {

/// How a game is set on paper.
struct HandoutOptions {
    enum class Diagrams : std::uint8_t {
        KeyMoments, ///< those that the notes ask for, and a few more
        Marked,
        None,
    };

    SheetFormat format;
    Diagrams diagrams = Diagrams::KeyMoments;
    /// The moves run on as in a book, and do not stand in rows.
    bool runsOn = true;
    bool notes = true;
    bool variations = true;
    bool largeType = false;
    Color bottom = Color::White;
};

// Any thread may call these.

/// Prints the game in two columns under a heading. False if the device cannot be painted on.
bool printSheet(QPagedPaintDevice& device, const GameRecord& record, const HandoutOptions& options,
                Progress& progress);

struct SheetPreview {
    /// The first few.
    std::vector<QImage> pages;
    int pageCount = 0;
};
/// As it would be printed on the paper that is usual here, in pictures of this width.
SheetPreview previewOfSheet(const GameRecord& record, const HandoutOptions& options, int width);

} // namespace sightline
