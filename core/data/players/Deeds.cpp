#include "data/players/Deeds.h"

namespace sightline {
namespace {

constexpr int deedVersion = 1;

/// In the order of Deed::Kind.
const QStringList& deedKeys() {
    static const QStringList keys{"time",     "game",     "lesson", "puzzle", "endgame",
                                  "practice", "homework", "read",   "guessed"};
    return keys;
}

QString logOfMonth(QDate day) {
    return "log/" + day.toString(Qt::ISODate).left(7) + ".jsonl";
}

} // namespace

Deed Deed::ofExercise(const QString& id, bool solved) {
    static const std::map<QString, Kind> byPrefix{{"puzzle", Kind::Puzzle},    {"endgame", Kind::Endgame},
                                                  {"card", Kind::Practice},    {"white", Kind::Practice},
                                                  {"black", Kind::Practice},   {"guess", Kind::Guessed},
                                                  {"homework", Kind::Homework}};
    const auto found = byPrefix.find(id.section(u'/', 0, 0));
    return {found == byPrefix.end() ? Kind::Lesson : found->second, id, solved};
}

void DeedLog::add(const QString& playerFolder, const Deed& deed) {
    QJsonObject line{{"version", deedVersion},
                     {"at", deed.when.toLocalTime().toString(Qt::ISODate)},
                     {"did", deedKeys().at(static_cast<qsizetype>(deed.kind))}};
    if (deed.kind == Deed::Kind::Time) {
        line["seconds"] = deed.seconds;
    } else {
        line["what"] = deed.what;
        line["success"] = deed.success;
    }
    const QString name = logOfMonth(deed.when.toLocalTime().date());
    months_.try_emplace(playerFolder + u'/' + name, playerFolder, name).first->second.add(line);
}

void DeedLog::flush() {
    for (auto& entry : months_)
        entry.second.flush();
}

Expected<std::vector<Deed>, QString> readDeeds(const QString& playerFolder, QDate first, QDate last) {
    constexpr int secondsInADay = 24 * 60 * 60;
    std::vector<Deed> deeds;
    if (playerFolder.isEmpty())
        return deeds;
    // As text, since reading a local time is slow and most lines are of other days.
    const QString from = first.toString(Qt::ISODate);
    const QString until = last.addDays(1).toString(Qt::ISODate);
    for (QDate month = first.addDays(1 - first.day()); month <= last; month = month.addMonths(1)) {
        const auto lines = StoredLog::read(playerFolder + u'/' + logOfMonth(month));
        if (!lines)
            return lines.error();
        for (const QJsonObject& line : *lines) {
            const QString at = line["at"].toString();
            const qsizetype kind = deedKeys().indexOf(line["did"].toString());
            if (at < from || at >= until || kind < 0 || line["version"] != deedVersion)
                continue;
            const Deed deed{static_cast<Deed::Kind>(kind), line["what"].toString(), line["success"].toBool(),
                            std::clamp(line["seconds"].toInt(), 0, secondsInADay),
                            QDateTime::fromString(at, Qt::ISODate)};
            if (deed.when.date().isValid())
                deeds.push_back(deed);
        }
    }
    return deeds;
}

} // namespace sightline
