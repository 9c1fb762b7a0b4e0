#pragma once

#include "chess/pgn/PgnLimits.h"
#include "chess/pgn/PgnVisitor.h"
#include "data/collection/PgnText.h"

#include <functional>

namespace sightline {

/// The reader never looks further than this past the end of a game.
inline constexpr std::size_t scanLookahead = pgn_limits::quotedTagBytes + 1024;
inline constexpr Offset endOfText = ~Offset{0};

/// The start of a game, or endOfText, and the line ends before it.
struct ScanPoint {
    Offset offset = 0;
    std::size_t lineEnds = 0;
};

/// Hears the games of one stretch of a file, on any thread. What it has heard may be thrown away.
class ChunkSink : public PgnVisitor {
public:
    /// The game's error counts its line from the start of the stretch.
    virtual void endGame(const PgnGame& game, Offset begin, std::string_view text) = 0;
    /// After the last game: the place for work that should run in parallel.
    virtual void endChunk() {}
    /// Just before it is delivered: how many lines of the file come before the stretch's first.
    virtual void shiftLines(std::size_t /*count*/) {}
};

struct ScanPlan {
    int threads = 1;
    std::size_t chunkBytes = 1 << 20;
    std::function<std::unique_ptr<ChunkSink>()> makeSink;
    /// Gets the stretches in the file's order, one at a time. The problems have their true lines.
    std::function<void(ChunkSink& sink, const std::vector<PgnProblem>& problems)> deliver;
    /// Past this many the scan ends with an error.
    std::size_t mostGames = ~std::size_t{0};
};

/// Reads a whole text on several threads, and finds exactly the games and problems that one PgnReader would.
std::optional<FileError> scanPgn(PgnText& text, const ScanPlan& plan, Progress& progress);
/// The same for the games that start from `at` to before `until`. It moves `at` to the next game.
std::optional<FileError> scanPgn(PgnText& text, const ScanPlan& plan, Progress& progress, ScanPoint& at,
                                 Offset until);

/// One for each core, as far as that still helps.
int usualThreads();

} // namespace sightline
