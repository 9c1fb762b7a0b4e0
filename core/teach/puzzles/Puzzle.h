#pragma once

#include "chess/rules/Position.h"
#include "teach/puzzles/Theme.h"

#include <string>
#include <vector>

namespace sightline {

/// The same for a position in whichever set it stands. Players' records keep it.
enum class PuzzleKey : std::uint32_t {};

inline constexpr std::size_t longestSolution = 59;
/// In bytes.
inline constexpr std::size_t longestPuzzleChapter = 256 << 10;
inline constexpr int highestPuzzleRating = 4000;

struct Puzzle {
    std::string id;
    Position before = Position::initial();
    /// The opponent's move that sets the task. Null where the task starts at `before`.
    Move leadIn;
    /// The solver's moves with the replies between them, all legal. It ends with one of the solver's.
    std::vector<Move> solution;
    /// Where the material has yet to fall, the moves by which it does. They are not asked for.
    std::vector<Move> sequel;
    /// Other first moves that are as good, and end the puzzle.
    std::vector<Move> alternatives;
    /// On the scale of lichess's puzzles.
    int rating = 0;
    Themes themes;
    /// The game that it comes from, in words or as an address; may be empty.
    std::string source;
    /// As PGN, where its author has added a question, notes or variations. See PuzzleChapter.h.
    std::string chapter;

    Position start() const { return leadIn.isNull() ? before : before.after(leadIn); }
    std::vector<Move> wholeLine() const {
        std::vector<Move> line = solution;
        line.insert(line.end(), sequel.begin(), sequel.end());
        return line;
    }
    /// Where the lead-in captured, if it did.
    std::optional<Square> lastCapture() const {
        return before.captured(leadIn) ? std::optional(leadIn.to()) : std::nullopt;
    }
    int movesToFind() const { return static_cast<int>(solution.size() + 1) / 2; }
    PuzzleKey key() const { return static_cast<PuzzleKey>(static_cast<std::uint64_t>(start().key())); }

    bool operator==(const Puzzle&) const = default;
};

} // namespace sightline
