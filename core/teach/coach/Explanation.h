#pragma once

#include "chess/pgn/Mark.h"
#include "teach/coach/Evidence.h"
#include "teach/coach/Motif.h"

namespace sightline {

struct Explanation {
    Motif motif = Motif::None;
    /// Short sentences, said to whoever made the move.
    std::string text;
    /// For the board after the move.
    std::vector<Mark> marks;
    /// The moves that show it, to be played through: from after the move, or from before it if `missed`.
    std::vector<Move> line;
    /// Whether it tells of a better move, and so gives that away.
    bool missed = false;
    /// What should have been played, and why. It is apart from the text, which then gives nothing away.
    std::string remedy;
    /// What an engine should still be asked.
    std::vector<Query> queries;

    std::string withRemedy() const { return remedy.empty() ? text : text + ' ' + remedy; }
};

/// Why the move played is worse than the best one. Nothing is claimed that does not happen in the lines.
Explanation explainMistake(const Evidence& evidence);

/// Whether the move gives a piece away, allows or misses a short mate, or throws a win away by stalemate. A
/// teacher names these even where the game is decided.
bool isSlip(const Evidence& evidence);

/// The capture that a person would answer the reply with, where the engine's line declines it.
std::optional<Move> temptingAnswer(const Evidence& evidence);

/// How the side to move wins by this line, said to that side, if it does so by a tactic with a name.
std::optional<Explanation> explainWin(const Position& position, const Opinion& opinion,
                                      std::optional<Square> lastCapture = std::nullopt);

} // namespace sightline
