#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace sightline {

/// The people, events and places that a player has typed into games' details, the latest first.
struct UsedNames {
    static constexpr auto fileName = "names.json";
    static constexpr int version = 1;

    static std::optional<UsedNames> fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
    void putInFront(const UsedNames& latest);

    QStringList people, events, places;
};

} // namespace sightline
