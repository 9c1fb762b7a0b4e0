#include "play/net/Wire.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

#include <span>

namespace sightline {
namespace {

using WireNames = std::span<const char* const>;

constexpr const char* typeNames[] = {"hello", "welcome", "event", "request", "refusal", "ping", "goodbye"};
constexpr const char* kindNames[] = {"start",          "away",       "back",          "flag",   "move",
                                     "offer-takeback", "offer-draw", "offer-rematch", "accept", "decline",
                                     "resign",         "claim-draw", "pause",         "resume", "help",
                                     "chat",           "leave"};
constexpr const char* faultNames[] = {"malformed",   "oversized", "too-fast", "other-version",
                                      "seat-taken",  "diverged",  "forged",   "illegal-move",
                                      "out-of-turn", "crossed",   "not-now",  "too-long"};
constexpr const char* seatNames[] = {"host", "guest"};
constexpr const char* sideNames[] = {"white", "black"};
constexpr const char* helpNames[] = {"full", "king-safety", "legal-moves", "off"};

struct PacketWriter {
    QJsonObject json;

    template <class Choice>
    void choice(const char* key, Choice value, WireNames names) {
        json[key] = names[static_cast<std::size_t>(value)];
    }
    void text(const char* key, const QString& value, qsizetype longest) {
        json[key] = plainLine(value, longest);
    }
    void field(const char* key, int value) { json[key] = value; }
    void field(const char* key, bool value) { json[key] = value; }
    /// A field that release 1.1.0 neither sends nor reads.
    void flag(const char* key, bool value) {
        if (value)
            json[key] = true;
    }
    void field(const char* key, Millis value) { json[key] = static_cast<qint64>(value.count()); }
    void field(const char* key, const std::optional<TimeControls>& value) {
        json[key] = value ? QString::fromStdString(textOf(*value)) : QString();
    }
};

struct PacketReader {
    const QJsonObject json;
    bool fine = true;

    template <class Choice>
    void choice(const char* key, Choice& value, WireNames names) {
        const auto found = std::ranges::find_if(
            names, [&](const char* name) { return json[key].toString() == QLatin1String(name); });
        fine = fine && found != names.end();
        value = static_cast<Choice>(fine ? found - names.begin() : 0);
    }
    void text(const char* key, QString& value, qsizetype longest) {
        fine = fine && json[key].isString();
        value = plainLine(json[key].toString(), longest);
    }
    void field(const char* key, int& value) {
        value = json[key].toInt(-1);
        fine = fine && value >= 0;
    }
    void field(const char* key, bool& value) {
        fine = fine && json[key].isBool();
        value = json[key].toBool();
    }
    void flag(const char* key, bool& value) { value = json[key].toBool(); }
    void field(const char* key, Millis& value) {
        int count = 0;
        field(key, count);
        value = Millis(count);
    }
    void field(const char* key, std::optional<TimeControls>& value) {
        value = parseTimeControls(json[key].toString().toStdString());
        fine = fine && (value || json[key] == "");
    }
};

/// Every field, once, for reading and writing.
template <class Visitor, class Fields>
void visitEvent(Visitor& visit, Fields& event) {
    visit.choice("kind", event.kind, kindNames);
    visit.choice("by", event.by, seatNames);
    visit.field("seen", event.seen);
    visit.field("serial", event.serial);
    visit.field("spent", event.spent);
    if (event.kind == Event::Kind::Move || event.kind == Event::Kind::Chat)
        visit.text("text", event.text, longestChat);
    if (event.kind == Event::Kind::Move)
        visit.flag("claimsDraw", event.claimsDraw);
    if (event.kind == Event::Kind::Help) {
        visit.choice("help", event.help, helpNames);
        visit.field("threatMap", event.threatMap);
    }
    if (event.kind == Event::Kind::Start) {
        visit.choice("hostSide", event.terms.hostSide, sideNames);
        visit.field("clocks", event.terms.clocks);
        visit.choice("mostHelp", event.terms.mostHelp, helpNames);
        visit.text("host", event.terms.names[Seat::Host], longestPlayerName);
        visit.text("guest", event.terms.names[Seat::Guest], longestPlayerName);
        visit.text("date", event.terms.date, 10);
    }
}

template <class Visitor, class Fields>
void visitPacket(Visitor& visit, Fields& packet) {
    using Type = Packet::Type;
    visit.choice("type", packet.type, typeNames);
    if (packet.type <= Type::Event || packet.type == Type::Refusal)
        visit.field("number", packet.number);
    if (packet.type == Type::Hello) {
        visit.text("ticket", packet.ticket, 64);
        visit.text("name", packet.name, longestPlayerName);
    }
    if (packet.type == Type::Event || packet.type == Type::Request)
        visitEvent(visit, packet.event);
    if (packet.type == Type::Refusal || packet.type == Type::Goodbye)
        visit.choice("fault", packet.fault, faultNames);
}

} // namespace

QString plainLine(const QString& text, qsizetype longest) {
    std::u32string kept;
    for (const char32_t code : text.toUcs4()) {
        const bool hidden =
            QChar::category(code) == QChar::Other_Control || QChar::category(code) == QChar::Other_Format;
        if (std::ssize(kept) < longest)
            kept += hidden ? U' ' : code;
    }
    return QString::fromStdU32String(kept).simplified();
}

QByteArray encodePacket(const Packet& packet) {
    PacketWriter writer;
    visitPacket(writer, packet);
    if (packet.type <= Packet::Type::Welcome)
        writer.field("version", protocolVersion);
    return QJsonDocument(writer.json).toJson(QJsonDocument::Compact) + '\n';
}

Expected<Packet, Fault> decodePacket(const QByteArray& line) {
    if (line.size() > longestPacket)
        return Fault::Oversized;
    PacketReader reader{QJsonDocument::fromJson(line).object()};
    if (reader.json.contains("version") && reader.json["version"] != protocolVersion)
        return Fault::OtherVersion;
    Packet packet;
    visitPacket(reader, packet);
    if (!reader.fine || (packet.type <= Packet::Type::Welcome && !reader.json.contains("version")))
        return Fault::Malformed;
    return packet;
}

QString describe(Fault fault) {
    switch (fault) {
    case Fault::Malformed:
        return QCoreApplication::translate("Network", "A message could not be understood.");
    case Fault::Oversized: return QCoreApplication::translate("Network", "A message was too long.");
    case Fault::TooFast: return QCoreApplication::translate("Network", "Too many messages came at once.");
    case Fault::OtherVersion:
        return QCoreApplication::translate(
            "Network", "The other computer has another version of Sightline. Update the older one.");
    case Fault::SeatTaken:
        return QCoreApplication::translate("Network", "That game already has two players.");
    case Fault::Diverged:
        return QCoreApplication::translate("Network", "The two computers no longer have the same game.");
    case Fault::Forged:
        return QCoreApplication::translate("Network", "A message claimed something that did not happen.");
    case Fault::IllegalMove:
        return QCoreApplication::translate("Network", "An illegal move was sent, and refused.");
    case Fault::OutOfTurn:
        return QCoreApplication::translate("Network", "A move was sent out of turn, and refused.");
    case Fault::Crossed:
        return QCoreApplication::translate(
            "Network", "Your friend did something at the same moment. Look, and try again.");
    case Fault::NotNow: return QCoreApplication::translate("Network", "That is not possible just now.");
    case Fault::TooLong: break;
    }
    return QCoreApplication::translate("Network", "This game has reached its limit of messages.");
}

} // namespace sightline
