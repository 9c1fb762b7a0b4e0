#pragma once

#include "chess/rules/Expected.h"
#include "chess/sight/Help.h"
#include "data/players/Experience.h"
#include "data/players/PlayerId.h"

#include <QJsonObject>
#include <QString>

#include <optional>

namespace sightline {

enum class Picture : std::uint8_t { Fox, Owl, Cat, Bear, Frog, Rabbit, Panda, Lion, Penguin, Pig };
inline constexpr int pictureCount = 10;

/// A person who plays on this computer. The file in their folder says whose that is.
struct Player {
    static constexpr auto fileName = "player.json";
    static constexpr int version = 1;

    static std::optional<Player> fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    PlayerId id = PlayerId::First;
    /// Empty until the first player has given theirs.
    QString name;
    Picture picture = Picture::Fox;
    Help help = Help::Full;
    /// A removed player keeps their folder, and can be brought back.
    bool removed = false;
    Experience experience = Experience::Unknown;

    /// The name, or something to call a player who has none.
    QString label() const;
    bool operator==(const Player&) const = default;
};

inline constexpr qsizetype longestName = 40;

struct NameError {
    /// A sentence for the user.
    QString message;
};

/// A name as it is kept: one line, without spare spaces or hidden characters.
Expected<QString, NameError> tidyName(const QString& typed);

/// The first player, from the name for network games and the help that release 1.0.0 kept in its settings.
Player formerUser(const QString& name, Help help);

// The words that stored files use.
QString keyOf(Picture picture);
QString keyOf(Help help);
std::optional<Picture> pictureWithKey(const QString& key);
std::optional<Help> helpWithKey(const QString& key);

} // namespace sightline
