#pragma once

#include "data/famous/FamousGames.h"

namespace sightline {

/// Famous games in an order that is good to read them in.
struct FamousPath {
    /// What is stored: "king-hunts".
    QString id;
    QString name;
    QString purpose;
    std::vector<const FamousGame*> games;
};

/// In the user's language. The first holds every game, and the second is for beginners.
std::vector<FamousPath> famousPaths();

/// The first game that is not in `read`, looking from just after `current` and then from the start. Null
/// when no other is left.
const FamousGame* nextUnread(const FamousPath& path, const QStringList& read,
                             const FamousGame* current = nullptr);

} // namespace sightline
