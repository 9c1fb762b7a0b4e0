#pragma once

#include "play/net/SharedGame.h"

#include <deque>

namespace sightline {

/// Dials the host, and dials again whenever the link drops. It believes no event that it has not checked.
class Guest final : public SharedGame {
    Q_OBJECT

public:
    Guest(const Seating& seating, const QString& journal, const Patience& patience = {});

    std::optional<QString> begin() override;
    /// Whether a request of ours has yet to be answered.
    bool isWaiting() const { return !pending_.empty(); }

private:
    void submit(const Event& event) override;
    void recall(const Journal::Contents& contents) override;
    void stop() override;

    void dial();
    void hear(const Packet& packet);
    std::optional<Fault> takeEvent(const Packet& packet);
    void takeRefusal(const Packet& refusal);
    void settle(int serial);
    void loseHost(const Channel& link, std::optional<Fault> fault);
    void giveUp(const QString& reason);

    QPointer<Channel> link_;
    /// How many events we must have to be up to date.
    std::optional<int> awaited_;
    std::deque<Event> pending_;
    int lastSerial_ = 0;
    int failedDials_ = 0;
    QTimer retry_;
};

} // namespace sightline
