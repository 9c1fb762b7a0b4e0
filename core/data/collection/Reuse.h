#pragma once

#include "data/collection/PgnScan.h"
#include "data/collection/Segment.h"

namespace sightline {

/// A segment of an older index whose games are still in the text, byte for byte.
struct UnchangedSegment {
    /// With its games' present places. Its lines count from its first game.
    Segment segment;
    /// Where the next game starts, and the line ends up to there.
    ScanPoint end;
    /// The line at which it stops being Unicode.
    std::optional<std::size_t> encodingLine;
};

/// Looks for the segment `shift` bytes from where it was. Comparing checksums is some twenty times quicker
/// than reading the moves. `mayNotBeUnicode` says whether the older text had the encoding's warning.
std::optional<UnchangedSegment> findUnchanged(const Segment& old, std::int64_t shift, PgnText& text,
                                              bool mayNotBeUnicode, std::string& window);

} // namespace sightline
