#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace sightline {

/// A setting that an engine offers.
struct EngineOption {
    enum class Type : std::uint8_t { Check, Spin, Choice, Text, File, Folder, Button };

    QString name;
    Type type = Type::Text;
    QString defaultValue;
    int minimum = 0;
    int maximum = 0;
    QStringList choices;

    /// The value as the engine may be sent it: a number in range, text on one line. None if it does not fit.
    std::optional<QString> fitted(const QString& value) const;
    /// Whether each search sets this by itself, so that it is not the user's to set.
    bool isSetByHost() const;

    bool operator==(const EngineOption&) const = default;
};

using EngineOptions = std::vector<EngineOption>;

/// Names are compared without regard to case. Null if there is no such option.
const EngineOption* findOption(const EngineOptions& options, const QString& name);

/// Reads "option name Hash type spin default 16 min 1 max 1024".
std::optional<EngineOption> readUciOption(const QString& line);
/// Reads the value of an "option" feature: "Hash -spin 16 1 1024".
std::optional<EngineOption> readXBoardOption(const QString& feature);

} // namespace sightline
