#include "net/Journal.h"

#include <QDir>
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
    return write(journalLine({{"turn", static_cast<qint64>(spent.count())}}));
}

bool Journal::write(const QByteArray& line) {
    if (file_.fileName().isEmpty())
        return true;
    if (!file_.isOpen()) {
        QDir().mkpath(QFileInfo(file_).absolutePath());
        // It holds the code, so only its owner may read it. The line feed ends any line that was cut short.
        if (!file_.open(QIODevice::Append | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner) ||
            !file_.putChar('\n'))
            return false;
    }
    return file_.write(line) == line.size();
}

void Journal::remove() {
    if (!file_.fileName().isEmpty())
        file_.remove();
    file_.setFileName(QString());
}

} // namespace sightline
