#pragma once

#include "play/net/Guest.h"
#include "play/net/Host.h"
#include "play/net/SharedMatch.h"
#include "tests/support/Chess.h"

#include <QTcpSocket>

namespace sightline::test {

inline const QString testCode = "apple-bell-cat-dog-egg";

/// One player's side of a shared game, with the match that a window would show.
struct Station {
    void sit(std::unique_ptr<SharedGame> game);
    /// As a killed program does: no goodbye. It comes back from its journal.
    void restart();
    void play(const QString& text) { match.play(move(match.game().position(), text)); }
    bool isConnected() const { return shared->contact() == SharedGame::Contact::Connected; }
    QString pgn() const;

    QTemporaryDir folder;
    QString journal = folder.filePath("journal");
    Patience patience{.retry = Millis(2), .guessesPerMinute = 1000, .packetsPerSecond = 10'000};
    Match match;
    QStringList problems;
    std::unique_ptr<SharedGame> shared;
    std::unique_ptr<SharedMatch> mirror;
};

/// A host on loopback, and a guest who has yet to join.
struct Pair {
    explicit Pair(const Terms& terms = {}, const std::optional<Patience>& patience = {});

    quint16 port() const { return host.shared->seating().port; }
    void join(Station& player, const QString& code = testCode, quint16 through = 0) const;
    /// Waits until both are connected and know the same events.
    [[nodiscard]] bool settle() const;

    Station host, guest;
};

/// Passes bytes between a guest and a host, badly.
class FaultyRelay : public QTcpServer {
public:
    FaultyRelay(quint16 hostPort, unsigned seed);

    void setFaulty(bool faulty) { faulty_ = faulty; }
    int cuts() const { return cuts_; }
    int delays() const { return delays_; }
    const QByteArray& overheard() const { return overheard_; }

private:
    void forward(QTcpSocket* from, QTcpSocket* to);

    Random random_;
    bool faulty_ = false;
    int cuts_ = 0, delays_ = 0;
    QByteArray overheard_;
};

} // namespace sightline::test
