#pragma once

#include "chess/rules/Piece.h"
#include "teach/training/Schedule.h"

namespace sightline {

/// Which files are a player's repertoires, and when their lines come back.
struct RepertoireChoices {
    static constexpr auto fileName = "repertoire.json";
    static constexpr int version = 1;

    static std::optional<RepertoireChoices> fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    ByColor<QString> paths;
    Schedule schedule;
};

} // namespace sightline
