#pragma once

#include "data/storage/JsonStore.h"
#include "teach/progress/GameReport.h"

namespace sightline {

/// Which file holds a player's own games, and what they are called in it.
struct SeasonChoice {
    QString path;
    /// Empty until they have said.
    QString name;
};

/// season.json in a player's folder, and one file for each reviewed game in season/. With an empty folder
/// nothing is kept. Its functions wait for the disk, and an error is a sentence for the user.
class SeasonStore {
public:
    explicit SeasonStore(QString folder) : folder_(std::move(folder)) {}

    Expected<SeasonChoice, QString> choice() const;
    std::optional<QString> choose(const SeasonChoice& choice) const;

    /// None if there is none that can be read, so that the game is reviewed again.
    std::optional<GameReport> report(const QString& id) const;
    std::optional<QString> keep(const QString& id, const GameReport& report) const;

private:
    JsonStore choiceFile() const { return {folder_ + "/season.json", 1}; }
    JsonStore reportFile(const QString& id) const { return {folder_ + "/season/" + id + ".json", 1}; }

    QString folder_;
};

} // namespace sightline
