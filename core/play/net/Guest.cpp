#include "play/net/Guest.h"

#include <QRandomGenerator>

namespace sightline {

Guest::Guest(const Seating& seating, const QString& journal, const Patience& patience)
    : SharedGame(seating, journal, patience) {
    retry_.setSingleShot(true);
    retry_.setInterval(patience.retry);
    connect(&retry_, &QTimer::timeout, this, &Guest::dial);
}

std::optional<QString> Guest::begin() {
    Seating own = seating();
    while (own.ticket.size() < 32)
        own.ticket += QStringLiteral("%1").arg(QRandomGenerator::system()->generate64(), 16, 16, QChar(u'0'));
    keepSeating(own);
    dial();
    return std::nullopt;
}

void Guest::recall(const Journal::Contents& contents) {
    for (const Packet& packet : contents.packets) {
        if (packet.type == Packet::Type::Request) {
            pending_.push_back(packet.event);
            lastSerial_ = packet.event.serial;
        } else if (packet.type == Packet::Type::Refusal) {
            settle(packet.number);
        }
    }
    settle(ledger().lastGuestSerial());
}

void Guest::stop() {
    retry_.stop();
    if (Channel* link = std::exchange(link_, nullptr))
        link->close();
}

void Guest::dial() {
    Channel* link = link_ = newChannel();
    awaited_.reset();
    connect(link, &Channel::secured, this, [this, link] {
        link->send({.type = Packet::Type::Hello,
                    .number = ledger().size(),
                    .ticket = seating().ticket,
                    .name = seating().name});
    });
    connect(link, &Channel::received, this, &Guest::hear);
    connect(link, &Channel::closed, this,
            [this, link](std::optional<Fault> fault) { loseHost(*link, fault); });
    link->dial(seating().address, seating().port);
}

void Guest::submit(const Event& event) {
    // A second click before the host has answered the first must not be a second move.
    if (event.kind == Event::Kind::Move && std::ranges::count(pending_, event.kind, &Event::kind) > 0)
        return;
    std::vector<Packet> packets{{.type = Packet::Type::Request, .event = event}};
    // A host of release 1.1.0 does not see the claim in a move, so it follows at once.
    if (const Event claim{.kind = Event::Kind::ClaimDraw, .by = event.by, .seen = event.seen + 1};
        event.claimsDraw)
        packets.push_back({.type = Packet::Type::Request, .event = claim});
    for (Packet& packet : packets) {
        packet.event.serial = ++lastSerial_;
        noteWritten(journal().add(packet));
        pending_.push_back(packet.event);
    }
    link_->sendTogether(packets);
}

/// A move or a claim that the end of the game has overtaken needs no word.
void Guest::takeRefusal(const Packet& refusal) {
    const auto asked = std::ranges::find(pending_, refusal.number, &Event::serial);
    const bool isOvertaken = ledger().outcome() && asked != pending_.end() &&
                             (asked->kind == Event::Kind::Move || asked->kind == Event::Kind::ClaimDraw);
    noteWritten(journal().add(refusal));
    settle(refusal.number);
    if (!isOvertaken)
        emit problem(describe(refusal.fault));
}

void Guest::settle(int serial) {
    std::erase_if(pending_, [serial](const Event& asked) { return asked.serial <= serial; });
}

void Guest::hear(const Packet& packet) {
    using Type = Packet::Type;
    if (packet.type == Type::Welcome && !awaited_) {
        awaited_ = packet.number;
        link_->establish();
    } else if (awaited_ && packet.type == Type::Event) {
        if (const auto fault = takeEvent(packet))
            return link_->close(fault);
    } else if (awaited_ && packet.type == Type::Refusal) {
        takeRefusal(packet);
    } else if (!awaited_ || packet.type != Type::Ping) {
        return link_->close(Fault::Malformed);
    }
    if (ledger().leaver())
        return setContact(Contact::Ended);
    if (link_ && contact() != Contact::Connected && ledger().hasStarted() && ledger().size() >= *awaited_) {
        for (const Event& asked : pending_)
            link_->send({.type = Type::Request, .event = asked});
        setContact(Contact::Connected);
    }
}

std::optional<Fault> Guest::takeEvent(const Packet& packet) {
    const Event& event = packet.event;
    if (packet.number != ledger().size())
        return Fault::Diverged;
    if (const auto fault = ledger().check(event))
        return fault;
    if (event.by == Seat::Guest) {
        const auto isAnswered = [&event](Event asked) {
            asked.spent = event.spent;
            asked.claimsDraw = false;
            return asked == event;
        };
        if (std::ranges::none_of(pending_, isAnswered))
            return Fault::Forged;
        settle(event.serial);
    }
    record(event);
    emit happened(event);
    return std::nullopt;
}

void Guest::loseHost(const Channel& link, std::optional<Fault> fault) {
    constexpr int mostFirstDials = 3;
    link_ = nullptr;
    if (contact() == Contact::Ended)
        return;
    if (fault && fault != Fault::TooFast)
        return giveUp(describe(*fault));
    if (!ledger().hasStarted() && link.keyFailed())
        return giveUp(tr("That is not the code of this game."));
    if (!ledger().hasStarted() && ++failedDials_ >= mostFirstDials)
        return giveUp(
            tr("No game answers at %1, port %2. Check the address; after many wrong codes, wait a minute.")
                .arg(seating().address, QString::number(seating().port)));
    if (ledger().hasStarted())
        setContact(Contact::Lost);
    retry_.start();
}

void Guest::giveUp(const QString& reason) {
    setContact(Contact::Ended);
    emit problem(reason);
}

} // namespace sightline
