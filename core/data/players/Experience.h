#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace sightline {

/// What a player knew when they came.
enum class Experience : std::uint8_t {
    Unknown, ///< they came before there was a question, and keep what they have
    Unasked, ///< the question is still open
    New,
    KnowsMoves,
    Plays,
};

/// Where someone of that experience starts.
struct Beginning {
    /// They get the voice, the beginner's window and the stop at a blunder.
    bool isBeginner = false;
    int rating = 0;
    int puzzleRating = 0;
    /// Of the first opponent.
    int level = 1;
    /// The id of a stage of the course.
    const char* stage = nullptr;
};

/// A rating starts low, so that the first games and puzzles can be won, and unsure, so that it soon rises.
constexpr Beginning beginningFor(Experience experience) {
    switch (experience) {
    case Experience::New: return {true, 400, 500, 1, "board"};
    case Experience::KnowsMoves: return {true, 700, 750, 2, "attack"};
    case Experience::Plays: return {false, 1400, 1300, 5, "fork"};
    default: return {false, 500, 700, 1, "board"};
    }
}

/// As files and the command line have it: "knows-moves". Empty for Unknown.
QString keyOf(Experience experience);
std::optional<Experience> experienceWithKey(const QString& key);

} // namespace sightline
