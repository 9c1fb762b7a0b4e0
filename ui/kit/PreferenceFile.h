#pragma once

#include <QJsonObject>

#include <optional>

namespace sightline {

/// Preferences by their keys. One that is missing keeps the value that it has.
struct PreferenceFile {
    static constexpr auto fileName = "settings.json";
    static constexpr int version = 1;

    static std::optional<PreferenceFile> fromJson(const QJsonObject& json) { return PreferenceFile{json}; }
    QJsonObject toJson() const { return values; }

    QJsonObject values;
};

} // namespace sightline
