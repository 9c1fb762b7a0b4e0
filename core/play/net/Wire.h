#pragma once

#include "chess/rules/Expected.h"
#include "play/net/Event.h"

#include <QByteArray>

namespace sightline {

inline constexpr int protocolVersion = 1;
inline constexpr qsizetype longestPacket = 4096;
inline constexpr qsizetype longestChat = 300;
inline constexpr qsizetype longestPlayerName = 40;

/// One line of the protocol, which docs/developers/network.md describes.
struct Packet {
    enum class Type : std::uint8_t { Hello, Welcome, Event, Request, Refusal, Ping, Goodbye };

    Type type = Type::Ping;
    /// Hello and Welcome: how many events the sender has. Event: its place. Refusal: the request's serial.
    int number = 0;
    Event event;
    Fault fault = Fault::Malformed;
    /// Hello: the secret by which the guest gets its seat back, and its player's name.
    QString ticket, name;

    bool operator==(const Packet&) const = default;
};

/// With its line feed.
QByteArray encodePacket(const Packet& packet);
Expected<Packet, Fault> decodePacket(const QByteArray& line);

/// One line without control characters, cut to this length.
QString plainLine(const QString& text, qsizetype longest);
/// A clause for the user: "it sent a move out of turn".
QString describe(Fault fault);

} // namespace sightline
