#pragma once

#include "teach/coach/Aim.h"
#include "teach/coach/Claim.h"

namespace sightline {

/// Who is told, and how the claim stands to them.
struct Listener {
    enum class Chance : std::uint8_t { Open, Missed, Taken };

    Color side = Color::White;
    Chance chance = Chance::Open;
};

/// The one source of the coach's sentences about mates, losses and draws. The steps are the whole witness.
Explanation tell(const Proven& proven, Listener listener);

enum class Pace : std::uint8_t { AtOnce, InTheEnd };
/// "You lose a rook for a bishop." or "In the end you win a pawn."
std::string outcomeOf(const Wins& wins, bool listenerWins, Pace pace = Pace::AtOnce);

/// The witness, with the tactic named where it appears and the outcome at its end.
std::vector<ProofStep> stepsOf(const Proven& proven, Color listener);

Motif motifOf(Pattern::Kind kind);
Motif motifOf(const Aim& aim);
/// The pattern of a win, or of a bait's punishment.
std::optional<Pattern> patternOf(const Proven& proven);
/// Whether it is a win only because the count begins after the other side's capture.
bool onlyTakesBack(const Proven& proven);
/// What a pattern aims at, on the board after its move.
std::vector<Mark> marksOf(const Pattern& pattern);

} // namespace sightline
