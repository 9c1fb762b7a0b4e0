#pragma once

#include "chess/rules/Piece.h"
#include "data/players/Deeds.h"

namespace sightline {

/// What a player did on seven days in a row.
struct Week {
    static constexpr int length = 7;

    QDate first;
    /// For each day: how many of this kind, or for Time how many minutes.
    Table<Deed::Kind, std::array<int, length>, Deed::kinds> done;

    QDate last() const { return first.addDays(length - 1); }
    int total(Deed::Kind kind) const;
    /// The kinds of which there is any, in their order.
    std::vector<Deed::Kind> kindsDone() const;

    /// It waits for the disk, and an error is a sentence.
    static Expected<Week, QString> read(const QString& playerFolder, QDate lastDay);
};

/// "Minutes", "Games"
std::string headingOf(Deed::Kind kind);

} // namespace sightline
