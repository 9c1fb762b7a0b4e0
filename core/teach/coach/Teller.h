#pragma once

#include "teach/coach/Aim.h"
#include "teach/coach/Narrator.h"
#include "teach/coach/Telling.h"

namespace sightline {

/// Puts one claim into words for tell(). It speaks of what can be seen on the board, and the steps show the
/// rest. Mates, wins and draws are in Teller.cpp, and all else in TellerQuiet.cpp.
class Teller {
public:
    Teller(const Proven& proven, Listener listener)
        : proven_(proven), line_(proven.witness()), first_(proven.first()), listener_(listener),
          wins_(proven.winner() == listener.side), narrator_(line_, first_, listener.side) {}

    Explanation operator()(const Mates& mates) const;
    Explanation operator()(const Wins& wins) const;
    Explanation operator()(const Baits& baits) const;
    Explanation operator()(const Draws& draws) const;
    Explanation operator()(const Threatens& threat) const;
    Explanation operator()(const BoardFact& fact) const;

private:
    Move strike() const { return line_.move(first_); }
    std::optional<Aim> aimOfStrike() const { return aimOf(line_, first_); }
    /// "Your knight can …", of the piece that makes the first move, or move(ply).
    std::string can(const std::string& action) const { return can(action, first_); }
    std::string can(const std::string& action, int ply) const;
    /// That the first move can be played, with its aim.
    std::string canStrike() const { return can(narrator_.aimedDeed(first_)); }

    Explanation onTarget(Square square, Explanation told) const;
    Explanation onTrade(const BoardFact& fact) const;
    Explanation onOwnDoing(const BoardFact& fact) const;
    bool isBorneOut(const Pattern& pattern) const;
    std::optional<std::string> afterLeadIn(const std::string& action) const;
    std::optional<int> plyOfSpoils(const Wins& wins) const;
    std::string spoilsAt(int ply) const;
    bool hitsMoreThanItWins(const Wins& wins) const;
    bool isAmongSpoils(const Wins& wins) const;
    std::string otherLoosePiece() const;
    std::string blowOf(const Wins& wins) const;
    std::string sequelOf(const Wins& wins) const;
    std::string withOpening(const std::string& text) const;
    /// Completes `told`. The sequel is a second sentence, which is left out if there is no room for it.
    Explanation said(Explanation told, const std::string& text, const std::string& sequel = {}) const;

    const Proven& proven_;
    const MoveLine& line_;
    int first_;
    Listener listener_;
    bool wins_;
    Narrator narrator_;
};

} // namespace sightline
