#pragma once

#include "chess/pgn/Sheet.h"
#include "data/storage/Progress.h"
#include "ui/art/Paper.h"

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

/// "Notes: Alekhine", or nothing if the game names no annotator.
QString creditForNotes(const GameRecord& record);

/// The game in two columns under a heading. The arguments outlive the result.
paper::Pages pagesOf(const GameRecord& record, const HandoutOptions& options, Progress& progress);

} // namespace sightline
