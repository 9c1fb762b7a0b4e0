#pragma once

#include "play/match/Clock.h"
#include "play/net/Discovery.h"
#include "play/net/SharedGame.h"

#include <QTcpServer>

#include <deque>

namespace sightline {

inline constexpr quint16 usualGamePort = 47'475;

/// Listens for the guest, puts both sides' requests in order, and keeps the time.
class Host final : public SharedGame {
    Q_OBJECT

public:
    Host(const Seating& seating, Terms terms, const QString& journal, const Patience& patience = {});

    std::optional<QString> begin() override;
    Millis spent() const override;

    void setTimeSource(TimeSource now) { now_ = std::move(now); }
    /// Ends the game if a flag has fallen. A timer calls this, and so does every request.
    void checkFlag();

private:
    class Server final : public QTcpServer {
    public:
        explicit Server(Host& host) : host_(host) {}

    protected:
        void incomingConnection(qintptr descriptor) override { host_.answer(descriptor); }

    private:
        Host& host_;
    };

    void submit(const Event& event) override;
    void recall(const Journal::Contents& contents) override;
    void stop() override;

    void answer(qintptr descriptor);
    bool acceptsGuesses();
    void hear(Channel& link, const Packet& packet);
    void greet(Channel& link, const Packet& hello);
    void takeRequest(const Event& event);
    void loseGuest();
    std::optional<Fault> decide(Event event);
    void publish(Event event);

    Terms terms_;
    Server server_{*this};
    Announcer announcer_;
    QPointer<Channel> guest_;
    QList<QPointer<Channel>> callers_;
    std::deque<Millis> guesses_;
    int lastRefused_ = 0;

    TimeSource now_ = monotonicTime;
    Millis lastEventAt_{};
    /// How long the turn had lasted when the guest was last heard.
    Millis spentWhenHeard_{};
    QTimer flagTimer_;
};

} // namespace sightline
