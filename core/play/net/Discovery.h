#pragma once

#include <QElapsedTimer>
#include <QHostAddress>
#include <QTimer>
#include <QUdpSocket>

namespace sightline {

inline constexpr quint16 discoveryPort = 47'474;

/// This computer's IPv4 addresses at which a host on `listening` can be reached, for reading out.
QStringList addressesOf(const QHostAddress& listening);

/// Tells the networks that a host listens on about its game, once a second.
class Announcer : public QObject {
public:
    Announcer();

    void start(const QHostAddress& listening, const QString& name, quint16 gamePort,
               quint16 port = discoveryPort);
    void stop() { timer_.stop(); }

private:
    void announce();

    QHostAddress listening_;
    QByteArray datagram_;
    quint16 port_ = discoveryPort;
    QTimer timer_;
};

/// Anyone can announce anything. Only the code proves that a game is the one meant.
struct AnnouncedGame {
    QString name;
    QString address;
    quint16 port = 0;

    bool operator==(const AnnouncedGame&) const = default;
};

/// Collects announcements for as long as it lives.
class GameFinder : public QObject {
    Q_OBJECT

public:
    GameFinder(const QHostAddress& address, quint16 port, QObject* parent = nullptr);

    quint16 port() const { return socket_.localPort(); }
    std::vector<AnnouncedGame> games() const;

signals:
    void changed();

private:
    void read();

    QUdpSocket socket_;
    std::vector<std::pair<AnnouncedGame, QElapsedTimer>> heard_;
    QTimer sweep_;
};

} // namespace sightline
