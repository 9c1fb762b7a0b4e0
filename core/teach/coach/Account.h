#pragma once

#include "teach/coach/Explanation.h"
#include "teach/coach/PlayedLine.h"
#include "teach/coach/Strike.h"

namespace sightline {

/// A knight for a pawn.
inline constexpr Points leastPiece = 2;

/// What is lost after a natural defence might be kept, at some other price, by the best one.
enum class Defence : std::uint8_t { Best, Natural };

struct Telling {
    Color listener = Color::White;
    Defence defence = Defence::Best;
    /// See Combination::decisive.
    bool decisive = false;
    /// What the score says is at stake. A line may go on to lose more, in a desperate defence.
    Points stake = mateWorth;
};

/// An explanation, and the material that it accounts for.
struct Account {
    Explanation explanation;
    Points gain = 0;
    bool classic = false;
};

bool isNamed(const std::optional<Account>& account);

/// The mate that the side to move at `first` gives, if the line shows it and the engine vouches for it.
std::optional<Explanation> tellMate(const PlayedLine& line, int first, EngineScore score, Color listener);

/// For an account with no motif: the attack with which its line starts, if that is what wins.
std::optional<Explanation> tellOpeningAttack(const Account& account, const PlayedLine& line, int first,
                                             Color listener);

/// What the side to move at `first` wins, counted from position(from). The motif is None if no tactic with a
/// name wins it.
std::optional<Account> tellHarvest(const PlayedLine& line, int from, int first,
                                   std::optional<Square> lastCapture, Telling telling);

} // namespace sightline
