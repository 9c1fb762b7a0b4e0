#pragma once

#include "teach/progress/Season.h"

namespace sightline {

/// Something that goes wrong in games, and can be counted.
struct Topic {
    enum class Kind : std::uint8_t { Cause, Phase, TimeTrouble, Haste, ThrownWins, MissedChances };

    Kind kind = Kind::Cause;
    /// Each only for its kind.
    Motif motif = Motif::None;
    Phase phase = Phase::Opening;

    static Topic of(Motif cause) { return {Kind::Cause, cause}; }
    static Topic of(Phase part) { return {Kind::Phase, Motif::None, part}; }
    /// Every cause that has a name, and the habits.
    static std::vector<Topic> all();

    /// Whether it is compared with other people's. A cause is only if it shows on the board as a tactic: how
    /// often the others are named says more of the coach than of the player.
    bool hasPeers() const;

    /// A cause's occasions are the game's costly mistakes; the others' are moves, chances or the game itself.
    Frequency frequencyIn(const SeasonGame& game) const;
    /// Whether this mistake of the game shows it.
    bool isShownBy(const OwnMistake& mistake, const SeasonGame& game) const;

    /// As the table of norms has it.
    QString key() const;
    std::string heading() const;
    bool operator==(const Topic&) const = default;
};

} // namespace sightline
