#pragma once

#include "engine/hosting/EngineSpec.h"

#include <QJsonObject>

#include <optional>
#include <vector>

namespace sightline {

/// An engine and what is remembered about it.
struct EngineEntry {
    enum class Origin : std::uint8_t { BuiltIn, Installed, Added };

    /// Its protocol is the user's choice, if there is one.
    EngineSpec spec;
    Origin origin = Origin::Added;
    EngineProtocol detected = EngineProtocol::Unknown;
    bool chosenForAnalysis = false;

    /// The spec with the protocol and the folder that apply.
    EngineSpec runnable() const;

    bool operator==(const EngineEntry&) const = default;
};

struct EngineFile {
    static constexpr auto fileName = "engines.json";
    static constexpr int version = 1;

    static std::optional<EngineFile> fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
    /// Takes only what differs between the two lists, so that another window's changes stay.
    void apply(const std::vector<EngineEntry>& before, const std::vector<EngineEntry>& after);

    std::vector<EngineEntry> entries;
};

} // namespace sightline
