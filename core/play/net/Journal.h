#pragma once

#include "data/storage/Files.h"
#include "play/net/Wire.h"

#include <QString>

namespace sightline {

/// What one side needs to find the other again.
struct Seating {
    Seat seat = Seat::Host;
    /// Where the host listens. For a host, empty means everywhere.
    QString address;
    quint16 port = 0;
    QString code;
    QString name;
    /// The guest's secret. A host learns it from the first guest.
    QString ticket;
};

/// A file to which each event and request is added before it is sent, so that neither a kill nor a power
/// cut loses one.
class Journal {
public:
    struct Contents {
        Seating seating;
        std::vector<Packet> packets;
        /// Of the turn that was running.
        std::optional<Millis> spent;
    };

    /// With an empty path nothing is kept.
    explicit Journal(QString path) : path_(std::move(path)) {}

    /// A last line that was cut short is left out.
    static std::optional<Contents> read(const QString& path);

    // Each is false if it could not be written.
    bool add(const Seating& seating);
    bool add(const Packet& packet) { return write(encodePacket(packet)); }
    bool addSpent(Millis spent);
    void remove();

private:
    bool write(const QByteArray& line, Append manner = Append::PrivatelyAndDurably);

    QString path_;
    bool endsWhole_ = false;
};

} // namespace sightline
