#include "tests/net/Table.h"

#include "chess/pgn/PgnWriter.h"

#include <QNetworkProxy>

namespace sightline::test {

void Station::sit(std::unique_ptr<SharedGame> game) {
    shared = std::move(game);
    QObject::connect(shared.get(), &SharedGame::problem,
                     [this](const QString& sentence) { problems << sentence; });
    if (const auto problem = shared->begin())
        throw std::runtime_error(problem->toStdString());
    mirror = std::make_unique<SharedMatch>(*shared, match, "test", [this](GameRecord fresh, Color /*own*/) {
        match.start(std::move(fresh), Match::Mode::Play);
    });
}

void Station::restart() {
    mirror.reset();
    shared.reset();
    sit(SharedGame::resume(journal, patience));
}

QString Station::pgn() const {
    return q(pgnOf(match.game().record()));
}

Pair::Pair(const Terms& terms, const std::optional<Patience>& patience) {
    host.patience = guest.patience = patience.value_or(host.patience);
    host.sit(std::make_unique<Host>(Seating{Seat::Host, "127.0.0.1", 0, testCode, "Host"}, terms,
                                    host.journal, host.patience));
}

void Pair::join(Station& player, const QString& code, quint16 through) const {
    player.sit(std::make_unique<Guest>(
        Seating{Seat::Guest, "127.0.0.1", through == 0 ? port() : through, code, "Guest"}, player.journal,
        player.patience));
}

bool Pair::settle() const {
    const auto settled = [this] {
        return host.isConnected() && guest.isConnected() &&
               host.shared->ledger().size() == guest.shared->ledger().size() &&
               !static_cast<const Guest&>(*guest.shared).isWaiting();
    };
    // Qt Test's wait sleeps 10 ms at a time, which would make thousands of exchanges slow.
    QTimer wake;
    wake.start(100);
    for (const QDeadlineTimer deadline(30'000); !settled() && !deadline.hasExpired();) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return settled();
}

FaultyRelay::FaultyRelay(quint16 hostPort, unsigned seed) : random_(seed) {
    setProxy(QNetworkProxy::NoProxy);
    listen(QHostAddress::LocalHost);
    connect(this, &QTcpServer::newConnection, this, [this, hostPort] {
        QTcpSocket* near = nextPendingConnection();
        auto* far = new QTcpSocket(near);
        far->setProxy(QNetworkProxy::NoProxy);
        far->connectToHost(QHostAddress::LocalHost, hostPort);
        for (QTcpSocket* from : {near, far}) {
            connect(from, &QTcpSocket::readyRead, near,
                    [this, from, to = from == near ? far : near] { forward(from, to); });
            connect(from, &QTcpSocket::errorOccurred, near, &QObject::deleteLater);
        }
    });
}

void FaultyRelay::forward(QTcpSocket* from, QTcpSocket* to) {
    const qint64 waiting = from->bytesAvailable();
    const unsigned lot = faulty_ && waiting > 0 ? random_() % 100 : 100;
    const QByteArray passed = from->read(lot < 25 ? static_cast<qint64>(random_()) % waiting : waiting);
    overheard_ += passed;
    to->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    to->write(passed);
    to->flush();
    if (lot < 7) {
        ++cuts_;
        from->abort();
        to->abort();
    } else if (lot < 25) {
        ++delays_;
        QTimer::singleShot(static_cast<int>(random_() % 4), from, [this, from, to] { forward(from, to); });
    }
}

} // namespace sightline::test
