#pragma once

#include "data/storage/Stored.h"

#include <QJsonObject>

namespace sightline {

/// How a player has left their tools: filters, splitters, the number of lines, the handout's choices. Each
/// tool has a key, and takes a value that it does not understand for a missing one.
struct Desk {
    static constexpr auto fileName = "desk.json";
    static constexpr int version = 1;
    static std::optional<Desk> fromJson(const QJsonObject& json) { return Desk{json["tools"].toObject()}; }
    QJsonObject toJson() const { return {{"tools", tools}}; }

    QJsonObject tools;
};

class StoredDesk : public Stored<Desk> {
public:
    explicit StoredDesk(const QString& playerFolder) : Stored(playerFolder) {}

    QJsonValue recall(const QString& key) const { return (*this)->tools.value(key); }
    /// An undefined value forgets it.
    void remember(const QString& key, const QJsonValue& value) {
        if (recall(key) != value)
            change([key, value](Desk& desk) { desk.tools.insert(key, value); });
    }
};

} // namespace sightline
