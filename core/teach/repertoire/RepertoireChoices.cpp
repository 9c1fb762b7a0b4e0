#include "teach/repertoire/RepertoireChoices.h"

namespace sightline {

std::optional<RepertoireChoices> RepertoireChoices::fromJson(const QJsonObject& json) {
    auto stored = Schedule::fromJson(json["schedule"].toObject());
    if (!stored)
        return std::nullopt;
    return RepertoireChoices{{{json["white"].toString(), json["black"].toString()}}, std::move(*stored)};
}

QJsonObject RepertoireChoices::toJson() const {
    return {{"white", paths[Color::White]}, {"black", paths[Color::Black]}, {"schedule", schedule.toJson()}};
}

} // namespace sightline
