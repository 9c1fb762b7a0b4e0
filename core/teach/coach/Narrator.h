#pragma once

#include "chess/pgn/Mark.h"
#include "teach/coach/Tactics.h"

namespace sightline {

/// Puts a line into words for one player, who is looking at position(first).
class Narrator {
public:
    Narrator(const PlayedLine& line, int first, Color listener)
        : line_(line), first_(first), listener_(listener) {}

    /// "your bishop on c4" or "the bishop on c4", for the piece on `square` in position(ply). The square is
    /// named only if the listener sees it there.
    std::string piece(Square square, int ply) const;
    /// One or two sentences on how the tactic works.
    std::string sentences(const Tactic& tactic) const;
    /// "The knight on b3 can go to d4 and attack your queen on b5."
    std::string arrival(int ply) const;
    /// The first move in `ink`, and what it aims at in yellow.
    std::vector<Mark> marks(const Tactic& tactic, Ink ink) const;
    /// The sentence with the moves up to `until` in brackets before its full stop. A long line is cut short.
    std::string withMoves(std::string sentence, int until) const;
    /// One sentence on how the tactic works, with nothing on what leads up to it.
    std::string sentence(const Tactic& tactic) const;

private:
    std::string lead(const Tactic& tactic) const;
    std::string discovery(const Tactic& tactic) const;
    std::string pin(const Tactic& tactic) const;
    std::string deflection(const Tactic& tactic) const;
    std::string inBetween(const Tactic& tactic) const;
    std::string striker(const Tactic& tactic) const;
    std::string victim(const Tactic& tactic, std::size_t index) const;

    const PlayedLine& line_;
    int first_;
    Color listener_;
};

Mark arrowOf(Move move, Ink ink);
Mark ringOn(Square square, Ink ink);

} // namespace sightline
