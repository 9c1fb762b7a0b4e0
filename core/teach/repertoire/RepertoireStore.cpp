#include "teach/repertoire/RepertoireStore.h"

namespace sightline {
namespace {

std::optional<RepertoireChoices> choicesIn(const QJsonObject& json) {
    auto schedule = Schedule::fromJson(json["schedule"].toObject());
    if (!schedule)
        return std::nullopt;
    return RepertoireChoices{{{json["white"].toString(), json["black"].toString()}}, std::move(*schedule)};
}

} // namespace

Expected<RepertoireChoices, QString> RepertoireStore::read() const {
    const auto json = file_.read();
    if (!json)
        return file_.explain(json.error());
    auto choices = choicesIn(*json);
    if (!choices)
        return file_.explain(JsonStore::damaged());
    return std::move(*choices);
}

std::optional<QString> RepertoireStore::update(const std::function<void(RepertoireChoices&)>& change) const {
    const auto error = file_.update([&change](QJsonObject& json) -> std::optional<FileError> {
        auto choices = choicesIn(json);
        if (!choices)
            return JsonStore::damaged();
        change(*choices);
        json["white"] = choices->paths[Color::White];
        json["black"] = choices->paths[Color::Black];
        json["schedule"] = choices->schedule.toJson();
        return std::nullopt;
    });
    return error ? std::optional(file_.explain(*error)) : std::nullopt;
}

} // namespace sightline
