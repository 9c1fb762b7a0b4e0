#include "teach/backup/BackupNames.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sightline {
namespace {

/// What Windows forbids or reads otherwise, and a part that begins with a dot.
const QRegularExpression& unportableInName() {
    static const QRegularExpression pattern(
        R"([\x00-\x1F\\:*?<>|\x22]|~(?=\d)|(?<![^/])\.|[. ](?![^/])|(?<![^/])(con|prn|aux|nul|com\d|lpt\d)(?![^./]))",
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

/// Work, and not what holds only on this computer: copies of its other files, keys of shared games, programs.
bool isCarried(const BackupName& name) {
    static const QRegularExpression sharedFile(R"(^puzzles/[^/]+\.puzzles$)");
    static const QRegularExpression ownFile(R"(^([^/]+/){0,4}[^/]+\.(pgn|json|jsonl)$)");
    static const QStringList local{"replaced",      "network",     "encodings.json", "engines.json",
                                   "settings.json", "player.json", "opened.json"};
    if (!name.owner)
        return sharedFile.match(name.file).hasMatch();
    const QString top = name.file.section(u'/', 0, 0).toLower();
    return ownFile.match(name.file).hasMatch() && !isOfAllPlayers(top) && !local.contains(top);
}

QJsonValue valueWithPathsChanged(const QJsonValue& value,
                                 const std::function<QString(const QString&)>& change) {
    if (value.isObject())
        return withPathsChanged(value.toObject(), change);
    if (!value.isArray())
        return value;
    QJsonArray kept;
    for (const QJsonValue old : value.toArray())
        if (const QJsonValue item = valueWithPathsChanged(old, change);
            item["path"] != "" || old["path"] == "")
            kept << item;
    return kept;
}

} // namespace

bool isOfAllPlayers(const QString& entry) {
    return entry == "players" || entry == "puzzles" || entry.startsWith("players.json");
}

std::optional<BackupName> BackupName::parse(const QString& text) {
    constexpr qsizetype longestPath = 400;
    static const QRegularExpression form(R"(^(?:shared|players/([1-9]\d{0,8}))/(.+)$)");
    const QRegularExpressionMatch found = form.match(text);
    if (!found.hasMatch() || text.size() > longestPath || text.contains(unportableInName()))
        return std::nullopt;
    BackupName name{std::nullopt, found.captured(2)};
    if (found.capturedLength(1) > 0)
        name.owner = static_cast<PlayerId>(found.captured(1).toUInt());
    return isCarried(name) ? std::optional(name) : std::nullopt;
}

QString BackupName::text() const {
    const QString folder = owner ? "players/" + QString::number(static_cast<quint32>(*owner)) : "shared";
    return folder + u'/' + QString(file).replace(unportableInName(), "_");
}

QJsonObject withPathsChanged(QJsonObject json, const std::function<QString(const QString&)>& change) {
    for (auto field = json.begin(); field != json.end(); ++field) {
        // The repertoires' files are the only texts under a colour's name beside a schedule.
        const bool isPath = field.key() == "path" ||
                            ((field.key() == "white" || field.key() == "black") && json.contains("schedule"));
        if (isPath && field->isString())
            *field = field->toString().isEmpty() ? QString() : change(field->toString());
        else
            *field = valueWithPathsChanged(*field, change);
    }
    if (json.value("path") == "" && (json.value("kind") == "file" || json.value("kind") == "pasted"))
        json["kind"] = "none";
    return json;
}

} // namespace sightline
