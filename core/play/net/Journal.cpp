#include "play/net/Journal.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace sightline {
namespace {

constexpr int journalVersion = 1;

QByteArray journalLine(const QJsonObject& json) {
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

std::optional<Journal::Contents> Journal::read(const QString& path) {
    QFile file(path);
    std::optional<Contents> contents;
    for (bool open = file.open(QIODevice::ReadOnly); open && !file.atEnd();) {
        const QByteArray line = file.readLine(2 * longestPacket);
        const QJsonObject json = QJsonDocument::fromJson(line).object();
        if (json["journal"] == journalVersion) {
            if (!contents)
                contents.emplace();
            contents->seating = {json["seat"] == "host" ? Seat::Host : Seat::Guest,
                                 json["address"].toString(),
                                 static_cast<quint16>(json["port"].toInt()),
                                 json["code"].toString(),
                                 json["name"].toString(),
                                 json["ticket"].toString()};
        } else if (contents && json.contains("turn")) {
            contents->spent = Millis(json["turn"].toInteger());
        } else if (const auto packet = decodePacket(line); packet && contents) {
            contents->packets.push_back(*packet);
            contents->spent.reset();
        }
    }
    return contents;
}

bool Journal::add(const Seating& seating) {
    return write(journalLine({{"journal", journalVersion},
                              {"seat", seating.seat == Seat::Host ? "host" : "guest"},
                              {"address", seating.address},
                              {"port", seating.port},
                              {"code", seating.code},
                              {"name", seating.name},
                              {"ticket", seating.ticket}}));
}

bool Journal::addSpent(Millis spent) {
    // It comes every second, and losing it costs only that second.
    return write(journalLine({{"turn", static_cast<qint64>(spent.count())}}), Append::Privately);
}

bool Journal::write(const QByteArray& line, Append manner) {
    if (path_.isEmpty())
        return true;
    if (!endsWhole_)
        makeFolderFor(path_);
    // It holds the code, so only its owner may read it. The line feed ends any line that was cut short.
    const QByteArray bytes = endsWhole_ ? line : '\n' + line;
    endsWhole_ = static_cast<bool>(appendToFile(path_, bytes.toStdString(), manner));
    return endsWhole_;
}

void Journal::remove() {
    if (!path_.isEmpty())
        removeFile(path_);
    path_.clear();
}

} // namespace sightline
