#include "teach/progress/SeasonStore.h"

namespace sightline {

Expected<SeasonChoice, QString> SeasonStore::choice() const {
    if (folder_.isEmpty())
        return SeasonChoice();
    const auto json = choiceFile().read();
    if (!json)
        return choiceFile().explain(json.error());
    return SeasonChoice{json->value("path").toString(), json->value("name").toString()};
}

std::optional<QString> SeasonStore::choose(const SeasonChoice& choice) const {
    if (folder_.isEmpty())
        return std::nullopt;
    const auto error = choiceFile().update([&choice](QJsonObject& json) -> std::optional<FileError> {
        json["path"] = choice.path;
        json["name"] = choice.name;
        return std::nullopt;
    });
    return error ? std::optional(choiceFile().explain(*error)) : std::nullopt;
}

std::optional<GameReport> SeasonStore::report(const QString& id) const {
    if (folder_.isEmpty())
        return std::nullopt;
    const auto json = reportFile(id).read();
    return json ? decodeReport(*json) : std::nullopt;
}

std::optional<QString> SeasonStore::keep(const QString& id, const GameReport& report) const {
    if (folder_.isEmpty())
        return std::nullopt;
    const JsonStore file = reportFile(id);
    // A damaged report is only lost work of the engine's, and may be replaced.
    if (const auto old = file.read(); !old && old.error().kind == FileError::Kind::TooNew)
        return file.explain(old.error());
    const auto error = file.write(encodeReport(report));
    return error ? std::optional(file.explain(*error)) : std::nullopt;
}

} // namespace sightline
