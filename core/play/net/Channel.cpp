#include "play/net/Channel.h"

#include <QNetworkProxy>
#include <QSslCipher>
#include <QSslConfiguration>
#include <QSslPreSharedKeyAuthenticator>

namespace sightline {
namespace {

/// The key exchange is ephemeral, so a recording of the traffic is no help in guessing the code.
QSslCipher linkCipher() {
    return QSslCipher(QStringLiteral("ECDHE-PSK-CHACHA20-POLY1305"));
}

} // namespace

bool Channel::isAvailable() {
    return QSslSocket::supportsSsl() && !linkCipher().isNull();
}

Channel::Channel(const QByteArray& key, const Patience& patience, QObject* parent)
    : QObject(parent), patience_(patience) {
    QSslConfiguration tls;
    tls.setProtocol(QSsl::TlsV1_2);
    tls.setCiphers({linkCipher()});
    tls.setPeerVerifyMode(QSslSocket::VerifyNone); // there are no certificates: the key proves who is there
    socket_.setSslConfiguration(tls);
    socket_.setProxy(QNetworkProxy::NoProxy);
    socket_.setReadBufferSize(4 * longestPacket);

    connect(&socket_, &QSslSocket::preSharedKeyAuthenticationRequired, this,
            [this, key](QSslPreSharedKeyAuthenticator* asker) {
                keyUsed_ = true;
                emit keyTried();
                asker->setIdentity("sightline");
                asker->setPreSharedKey(key);
            });
    connect(&socket_, &QSslSocket::encrypted, this, [this] {
        secured_ = true;
        socket_.setSocketOption(QAbstractSocket::LowDelayOption, 1);
        emit secured();
    });
    connect(&socket_, &QSslSocket::readyRead, this, &Channel::read);
    // Queued, so that a failed write never ends the link in the middle of its owner's work.
    connect(
        &socket_, &QSslSocket::errorOccurred, this, [this] { end(std::nullopt); }, Qt::QueuedConnection);
    connect(&ping_, &QTimer::timeout, this, [this] { send({}); });
    connect(&deadline_, &QTimer::timeout, this, [this] { end(std::nullopt); });
    deadline_.start(patience.silence);
    lastHeard_.start();
    second_.start();
}

void Channel::dial(const QString& address, quint16 port) {
    socket_.connectToHostEncrypted(address, port);
}

void Channel::answer(qintptr descriptor) {
    if (socket_.setSocketDescriptor(descriptor))
        socket_.startServerEncryption();
}

void Channel::establish() {
    ping_.start(patience_.ping);
    deadline_.start();
}

void Channel::sendTogether(const std::vector<Packet>& packets) {
    if (!secured_ || ended_ || socket_.state() != QAbstractSocket::ConnectedState)
        return;
    for (const Packet& packet : packets)
        socket_.write(encodePacket(packet));
    socket_.flush();
}

bool Channel::isTooFast() {
    if (second_.hasExpired(1000)) {
        second_.start();
        packetsThisSecond_ = 0;
    }
    return ++packetsThisSecond_ > patience_.packetsPerSecond;
}

void Channel::read() {
    while (!ended_ && (socket_.canReadLine() || socket_.bytesAvailable() > longestPacket)) {
        const auto packet = decodePacket(socket_.readLine(longestPacket + 2));
        if (!packet)
            return close(packet.error());
        // Catching up brings many events at once. The ledger limits those.
        if (packet->type != Packet::Type::Event && isTooFast())
            return close(Fault::TooFast);
        if (packet->type == Packet::Type::Goodbye)
            return end(packet->fault);
        if (ping_.isActive())
            deadline_.start();
        lastHeard_.start();
        emit received(*packet);
    }
}

void Channel::close(std::optional<Fault> fault) {
    if (fault)
        send({.type = Packet::Type::Goodbye, .fault = *fault});
    end(fault);
}

void Channel::end(std::optional<Fault> fault) {
    if (std::exchange(ended_, true))
        return;
    ping_.stop();
    deadline_.stop();
    emit closed(fault);
    // A moment's grace lets a goodbye arrive before the reset that unread input would cause.
    QTimer::singleShot(fault ? 500 : 0, this, &QObject::deleteLater);
}

} // namespace sightline
