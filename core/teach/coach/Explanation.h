#pragma once

#include "chess/pgn/Mark.h"
#include "teach/coach/Evidence.h"
#include "teach/coach/Motif.h"

namespace sightline {

/// One move of a proof, as it is shown.
struct ProofStep {
    Move move;
    /// A few words for the board after the move: "The knight forks your king and your rook."
    std::string words;
    /// For that board. The first is the move's own arrow.
    std::vector<Mark> marks;
};

struct Explanation {
    /// What the steps prove.
    enum class Outcome : std::uint8_t { None, Mate, Material, Draw, Threat, Fact };

    Motif motif = Motif::None;
    /// One or two short sentences, said to whoever made the move. Empty if there is nothing to teach.
    std::string text;
    /// For the board after the move.
    std::vector<Mark> marks;
    /// From the position before the move. They begin with that move, or with the better one if `missed`.
    std::vector<ProofStep> steps;
    /// Whether it tells of a better move, and so gives that away.
    bool missed = false;
    /// What should have been played, and why. It is apart from the text, which then gives nothing away.
    std::string remedy;
    Outcome outcome = Outcome::None;
    /// The moves of a mate, or the points of material.
    int size = 0;
    /// What an engine should still be asked. All that is said is true without it, but with the answers among
    /// the evidence's findings more may be proved, and more asked. After a few rounds there are none.
    std::vector<Query> queries;

    std::vector<Move> line() const;
    /// The moves that answer the one explained; none if the steps show a better one.
    std::vector<Move> replies() const;
    std::string withRemedy() const;
};

/// Whether a mistake gets a remark even where no cause is proved.
enum class Remarks : std::uint8_t { Always, IfProved };

/// Why the move played is worse than the best one. It takes some milliseconds, so keep the result.
Explanation explainMistake(const Evidence& evidence, Remarks remarks = Remarks::Always);

/// "Better was Nf6. It defends the pawn on e4."
std::string remedyFor(const Evidence& evidence);

/// Whether the move gives a piece away, allows or misses a short mate, or throws a win away by stalemate. A
/// teacher names these even where the game is decided.
bool isSlip(const Evidence& evidence);

/// How the side to move mates or wins material with the first move of this line, said to that side, if that
/// can be proved with no engine. The steps begin with that move.
std::optional<Explanation> explainWin(const Position& position, const std::vector<Move>& line,
                                      std::optional<Square> lastCapture = std::nullopt);

/// Any legal moves as steps, said to `listener`. Their words say only what each move does on the board.
std::vector<ProofStep> stepsOf(const Position& start, const std::vector<Move>& moves, Color listener);

} // namespace sightline
