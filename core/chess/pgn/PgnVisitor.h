#pragma once

#include "chess/pgn/Nag.h"
#include "chess/pgn/Outcome.h"

#include <vector>

namespace sightline {

/// Hears one game as it is read. Text is UTF-8 and valid only during the call. Every move is legal.
/// This base ignores everything, which is all that checking a file needs.
class PgnVisitor {
public:
    virtual ~PgnVisitor() = default;

    virtual void tag(std::string_view /*name*/, std::string_view /*value*/) {}
    /// Comes after the tags and before any move. Comments may come before it.
    virtual void start(const Position& /*position*/) {}
    virtual void move(Move /*move*/, const Position& /*after*/) {}
    virtual void beginVariation() {}
    virtual void endVariation() {}
    virtual void comment(std::string_view /*text*/) {}
    virtual void glyph(Nag /*nag*/) {}
    /// A line inside the game that begins with "%", after this many moves of its main line.
    virtual void escapeLine(std::string_view /*line*/, int /*ply*/) {}
};

struct PgnProblem {
    /// After an error the rest of its line of play is not read. After a warning all of it is.
    enum class Severity : std::uint8_t { Warning, Error };

    Severity severity = Severity::Error;
    std::size_t line = 1;
    std::string message;
    /// The one warning that a text is not Unicode, and was read as Windows-1252.
    bool aboutEncoding = false;
    /// False for a problem of the whole text, or of what stands between games.
    bool inGame = false;
    /// The warning that a chapter without moves or a playable position is passed over.
    bool skipsChapter = false;
};

struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// What is known of a game once it has been read.
struct PgnGame {
    TextSpan span;
    Result result = Result::Unknown;
    /// Where the main line got to. Unset if not even the starting position could be read.
    std::optional<Position> finalPosition;
    int plies = 0; ///< in the main line
    /// The one that cut it short, or else the first.
    std::optional<PgnProblem> error;
    /// Whether an error ended the main line. One in a variation ends only that.
    bool cutShort = false;
    /// Whether a slip was passed over with a warning.
    bool mended = false;

    /// If not, writing the game out again would lose some of its text.
    bool isWhole() const { return !error && !mended; }
};

} // namespace sightline
