#include "play/net/Discovery.h"

#include "play/net/Wire.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QNetworkDatagram>
#include <QNetworkInterface>
#include <QNetworkProxy>

namespace sightline {
namespace {

QList<QNetworkAddressEntry> networksOf(const QHostAddress& listening) {
    const bool everywhere =
        listening.isEqual(QHostAddress(QHostAddress::AnyIPv4), QHostAddress::ConvertUnspecifiedAddress);
    QList<QNetworkAddressEntry> entries;
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces())
        for (const QNetworkAddressEntry& entry : card.addressEntries())
            if (card.flags().testFlag(QNetworkInterface::IsUp) &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol &&
                (everywhere ? !entry.ip().isLoopback() : entry.ip() == listening))
                entries << entry;
    return entries;
}

} // namespace

QStringList addressesOf(const QHostAddress& listening) {
    QStringList addresses;
    for (const QNetworkAddressEntry& entry : networksOf(listening))
        addresses << entry.ip().toString();
    return addresses;
}

Announcer::Announcer() {
    connect(&timer_, &QTimer::timeout, this, &Announcer::announce);
}

void Announcer::start(const QHostAddress& listening, const QString& name, quint16 gamePort, quint16 port) {
    listening_ = listening;
    port_ = port;
    const QJsonObject json{
        {"sightline", protocolVersion}, {"name", plainLine(name, longestPlayerName)}, {"port", gamePort}};
    datagram_ = QJsonDocument(json).toJson(QJsonDocument::Compact);
    timer_.start(1000);
    announce();
}

void Announcer::announce() {
    for (const QNetworkAddressEntry& entry : networksOf(listening_)) {
        QUdpSocket socket;
        socket.setProxy(QNetworkProxy::NoProxy);
        const QHostAddress target = entry.ip().isLoopback() ? entry.ip() : entry.broadcast();
        if (!target.isNull() && socket.bind(entry.ip()))
            socket.writeDatagram(datagram_, target, port_);
    }
}

GameFinder::GameFinder(const QHostAddress& address, quint16 port, QObject* parent) : QObject(parent) {
    socket_.setProxy(QNetworkProxy::NoProxy);
    socket_.bind(address, port, QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint);
    connect(&socket_, &QUdpSocket::readyRead, this, &GameFinder::read);
    connect(&sweep_, &QTimer::timeout, this, [this] {
        if (std::erase_if(heard_, [](const auto& entry) { return entry.second.hasExpired(4000); }) > 0)
            emit changed();
    });
    sweep_.start(1000);
}

void GameFinder::read() {
    constexpr std::size_t mostGames = 64;
    while (socket_.hasPendingDatagrams()) {
        const QNetworkDatagram datagram = socket_.receiveDatagram(512);
        const QJsonObject json = QJsonDocument::fromJson(datagram.data()).object();
        const int port = json["port"].toInt();
        if (json["sightline"].toInt() < 1 || port < 1 || port > 0xFFFF)
            continue;
        const AnnouncedGame game{plainLine(json["name"].toString(), longestPlayerName),
                                 datagram.senderAddress().toString(), static_cast<quint16>(port)};
        const auto known = std::ranges::find(heard_, game, [](const auto& entry) { return entry.first; });
        if (known != heard_.end()) {
            known->second.start();
        } else if (heard_.size() < mostGames) {
            heard_.emplace_back(game, QElapsedTimer()).second.start();
            emit changed();
        }
    }
}

std::vector<AnnouncedGame> GameFinder::games() const {
    std::vector<AnnouncedGame> games;
    games.reserve(heard_.size());
    for (const auto& entry : heard_)
        games.push_back(entry.first);
    return games;
}

} // namespace sightline
