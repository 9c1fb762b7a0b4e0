#include "teach/progress/SeasonStore.h"

#include <QDir>
#include <QJsonArray>

#include <filesystem>

namespace sightline {

std::optional<SeasonChoice> SeasonChoice::fromJson(const QJsonObject& json) {
    for (const char* key : {"path", "name"})
        if (json.contains(key) && !json[key].isString())
            return std::nullopt;
    if (json.contains("accounts") && !json["accounts"].isArray())
        return std::nullopt;
    SeasonChoice choice{
        json["path"].toString(), json["name"].toString(), {}, std::max(0, json["toReview"].toInt())};
    for (const auto& value : json["accounts"].toArray()) {
        const QJsonObject entry = value.toObject();
        const auto site = siteNamed(entry["site"].toString());
        const auto account = site ? OnlineAccount::typed(*site, entry["user"].toString()) : std::nullopt;
        if (!account)
            return std::nullopt;
        choice.accounts.push_back(*account);
    }
    return choice;
}

QJsonObject SeasonChoice::toJson() const {
    QJsonArray entries;
    for (const OnlineAccount& account : accounts)
        entries << QJsonObject{{"site", nameOf(account.site())}, {"user", account.name()}};
    return {{"path", path}, {"name", name}, {"accounts", entries}, {"toReview", toReview}};
}

QString fetchedGamesPath(const QString& playerFolder, const OnlineAccount& account) {
    return playerFolder + "/online/" + nameOf(account.site()) + u'-' + account.name() + ".pgn";
}

QSet<QString> ReportStore::ids() const {
    QSet<QString> found;
    if (folder_.isEmpty())
        return found;
    // Over thousands of files, QDirIterator takes longer than the disk does.
    std::error_code error;
    std::filesystem::directory_iterator file(QDir(folder_ + "/season").filesystemPath(), error);
    for (; !error && file != end(file); file.increment(error)) {
        const QString name = QAnyStringView(file->path().filename().native()).toString();
        if (name.endsWith(u".json"))
            found << name.chopped(5);
    }
    return found;
}

std::optional<FullReport> ReportStore::report(const QString& id) const {
    if (folder_.isEmpty())
        return std::nullopt;
    const auto json = reportFile(id).read();
    return json ? FullReport::fromJson(*json) : std::nullopt;
}

std::optional<QString> ReportStore::keep(const QString& id, const FullReport& report) const {
    if (folder_.isEmpty())
        return std::nullopt;
    const JsonStore file = reportFile(id);
    // A damaged report is only lost work of the engine's, and may be replaced.
    if (const auto old = file.read(); !old && old.error().kind == FileError::Kind::TooNew)
        return file.explain(old.error());
    const auto error = file.write(report.toJson());
    return error ? std::optional(file.explain(*error)) : std::nullopt;
}

} // namespace sightline
