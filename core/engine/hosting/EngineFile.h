#pragma once

#include "chess/rules/Expected.h"
#include "engine/hosting/EngineSpec.h"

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

/// A missing file holds no engines. An error is a sentence for the user.
Expected<std::vector<EngineEntry>, QString> readEngineFile(const QString& path);
/// Writes only what differs between the two lists, so that another window's changes stay.
std::optional<QString> updateEngineFile(const QString& path, const std::vector<EngineEntry>& before,
                                        const std::vector<EngineEntry>& after);

} // namespace sightline
