#pragma once

#include <QString>

namespace sightline {

/// Who plays at a level of the built-in engine.
struct Character {
    /// The same in every language.
    QString name;
    /// In resources/portraits.
    QString picture;
    /// What it says before a game.
    QString line;
};

/// A number out of range gives the nearest level's.
Character characterOf(int level);

} // namespace sightline
