#pragma once

#include "play/match/Match.h"

#include <QDate>
#include <QJsonObject>

#include <map>

namespace sightline {

struct Stage;

/// Something that a player does in a game for the first time.
enum class First : std::uint8_t { Game, Check, Castling, Queen, Promotion, EnPassant, Fork, Mate, Careful };
inline constexpr int firstCount = 9;

/// A thing to collect.
struct Treasure {
    /// Its file in resources, without ".svg".
    QString picture;
    QString name;
    /// What earns it.
    QString deed;
};

Treasure treasureFor(First first);
Treasure treasureFor(const Stage& stage);
Treasure treasureForLevel(int level);

/// What one side has done in one game.
struct Feats {
    std::vector<First> firsts;
    std::optional<int> levelBeaten;
};

/// For a game that is over. One from a position that was set up, or with the sides swapped, has none.
Feats featsOf(const Match& match, Color side);

/// The levels that this player has beaten in the games of a PGN text, each with the day of the first win.
std::map<int, QDate> levelsBeatenIn(std::string_view pgn, const QString& playerName);

/// What a player's games have earned. Nothing is ever taken out. The stages' treasures follow from the
/// logbook.
struct TreasureChest {
    static constexpr auto fileName = "treasures.json";
    static constexpr int version = 1;
    static std::optional<TreasureChest> fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    bool has(First first) const;
    bool hasBeaten(int level) const;
    /// The level above the highest that was beaten, and at least `lowest`.
    int nextLevel(int lowest) const;
    std::vector<Treasure> newAmong(const Feats& feats) const;
    void add(const Feats& feats, QDate today);

    /// Such as "first/mate" and "level/3".
    std::map<QString, QDate> earned;
};

} // namespace sightline
