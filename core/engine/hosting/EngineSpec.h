#pragma once

#include <QMap>
#include <QStringList>

namespace sightline {

enum class EngineProtocol : std::uint8_t { Unknown, Uci, XBoard };

/// Option values by name, as text. A check box is "true" or "false".
using OptionValues = QMap<QString, QString>;

/// How to run an engine.
struct EngineSpec {
    QString name;
    QString program;
    QStringList arguments;
    /// If unknown, it is detected when the engine starts.
    EngineProtocol protocol = EngineProtocol::Unknown;
    /// If empty, a folder among the user's data.
    QString workingDirectory;
    OptionValues options;

    bool operator==(const EngineSpec&) const = default;
};

} // namespace sightline
