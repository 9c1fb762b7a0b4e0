#pragma once

#include "data/online/Site.h"
#include "data/storage/JsonStore.h"
#include "teach/progress/GameReport.h"

#include <QSet>

namespace sightline {

/// Where a player's games are, besides My games.
struct SeasonChoice {
    static constexpr auto fileName = "season.json";
    static constexpr int version = 1;

    /// A file of their own, and what they are called in it. Either may be empty.
    QString path;
    QString name;
    std::vector<OnlineAccount> accounts;
    /// So many of the latest games are to be reviewed. 0 while no review is going on.
    int toReview = 0;

    static std::optional<SeasonChoice> fromJson(const QJsonObject& json);
    QJsonObject toJson() const;
};

/// The file in a player's folder into which an account's games are fetched.
QString fetchedGamesPath(const QString& playerFolder, const OnlineAccount& account);

/// One file for each reviewed game, in season/ in a player's folder. With an empty folder nothing is kept.
/// Its functions wait for the disk, and an error is a sentence for the user.
class ReportStore {
public:
    explicit ReportStore(QString playerFolder) : folder_(std::move(playerFolder)) {}

    QSet<QString> ids() const;
    /// None if there is none that can be read, so that the game is reviewed again.
    std::optional<FullReport> report(const QString& id) const;
    std::optional<QString> keep(const QString& id, const FullReport& report) const;

private:
    JsonStore reportFile(const QString& id) const { return {folder_ + "/season/" + id + ".json", 1}; }

    QString folder_;
};

} // namespace sightline
