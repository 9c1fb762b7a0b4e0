#pragma once

#include "play/net/Wire.h"

#include <QElapsedTimer>
#include <QSslSocket>
#include <QTimer>

namespace sightline {

/// How long the network may take. Tests shorten these.
struct Patience {
    Millis ping{1000};
    /// A link that has been silent this long, or has not finished greeting, is dead.
    Millis silence{6000};
    Millis retry{1000};
    int guessesPerMinute = 10;
    int packetsPerSecond = 100;
};

/// One encrypted connection, carrying packets. It ends in exactly one closed(), and then deletes itself.
class Channel : public QObject {
    Q_OBJECT

public:
    Channel(const QByteArray& key, const Patience& patience, QObject* parent);

    /// Whether this Qt and its TLS library have the cipher that we need.
    static bool isAvailable();

    void dial(const QString& address, quint16 port);
    void answer(qintptr descriptor);
    /// From now on each side pings the other. Until then, pings do not keep the link alive.
    void establish();
    /// Packets that have arrived may be delivered from inside this call.
    void send(const Packet& packet) { sendTogether({packet}); }
    /// Nothing comes between these.
    void sendTogether(const std::vector<Packet>& packets);
    /// With a fault, the other side is told.
    void close(std::optional<Fault> fault = std::nullopt);

    /// Whether a code was tried and did not open the connection.
    bool keyFailed() const { return keyUsed_ && !secured_; }
    Millis silentFor() const { return Millis(lastHeard_.elapsed()); }

signals:
    void keyTried();
    void secured();
    void received(const sightline::Packet& packet);
    /// The fault is either side's.
    void closed(std::optional<sightline::Fault> fault);

private:
    void read();
    bool isTooFast();
    void end(std::optional<Fault> fault);

    Patience patience_;
    QSslSocket socket_{this};
    QTimer ping_, deadline_;
    QElapsedTimer lastHeard_, second_;
    int packetsThisSecond_ = 0;
    bool keyUsed_ = false, secured_ = false, ended_ = false;
};

} // namespace sightline
