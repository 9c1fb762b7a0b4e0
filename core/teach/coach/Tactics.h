#pragma once

#include "chess/tactics/Patterns.h"
#include "teach/coach/Motif.h"
#include "teach/coach/PlayedLine.h"

namespace sightline {

/// The moves by which one side wins material or mates, as part of a line.
struct Combination {
    const PlayedLine& line;
    /// The winner's first move.
    int first = 0;
    PlayedLine::Harvest harvest;
    /// Where the loser had just captured.
    std::optional<Square> lastCapture;
    /// Whether it decides the game. Then there is a point to be found, even if it lies deep.
    bool decisive = true;

    Color winner() const { return line.position(first).sideToMove(); }
};

/// A device on the board by which a line goes on to win. It holds facts, and no words.
struct Tactic {
    enum class Form : std::uint8_t {
        Plain,
        Check,       ///< a discovered check
        Pressure,    ///< an attack on what is pinned already
        PinnedGuard, ///< the pinned piece cannot take
        Overload,    ///< the deflected piece guarded two things
        Cornered,    ///< the trapped piece has a square or two, which do not save it
        FalseGuard,  ///< the best defence is not to take back
        BackRank,
    };

    Motif motif = Motif::None;
    Form form = Form::Plain;
    /// The move that strikes.
    int ply = 0;
    /// What it wins.
    Points points = 0;
    /// The winner's piece that does the work, and the loser's that suffer, in the position after that move.
    /// Where order matters, the piece in front, or the defender, is first.
    Square agent;
    std::vector<Square> victims;
};

/// Whether the motif is just the capture of something badly guarded. Its victim is given as it stood before.
constexpr bool isPlainCapture(Motif motif) {
    return motif == Motif::Hanging || motif == Motif::CheaperAttacker || motif == Motif::Miscount;
}

/// Which of those a capture is, given that it wins something.
Motif motifOfCapture(const Position& before, Move capture);

/// Whether it is one of the tactics that have a chapter in every book, and not just a way to describe a line.
constexpr bool isClassic(Motif motif) {
    return motif != Motif::None && motif != Motif::MateThreat && motif < Motif::Miscount;
}

/// The best explanation first. A pattern on the board counts only if the line goes on to win by it.
std::vector<Tactic> tacticsIn(const Combination& combination);

/// The tactics of a puzzle's solution, with no engine. The side to move plays first, and the line ends once
/// it has won. `lastCapture` is where the other side has just captured, if it has.
std::vector<Tactic> tacticsOfSolution(const Position& start, const std::vector<Move>& solution,
                                      std::optional<Square> lastCapture = std::nullopt);

} // namespace sightline
