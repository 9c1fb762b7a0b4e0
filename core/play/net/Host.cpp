#include "play/net/Host.h"

#include <QDate>
#include <QNetworkProxy>

namespace sightline {

using namespace std::chrono_literals;

Host::Host(const Seating& seating, Terms terms, const QString& journal, const Patience& patience)
    : SharedGame(seating, journal, patience), terms_(std::move(terms)) {
    flagTimer_.setSingleShot(true);
    flagTimer_.setTimerType(Qt::PreciseTimer);
    connect(&flagTimer_, &QTimer::timeout, this, &Host::checkFlag);
}

std::optional<QString> Host::begin() {
    const QHostAddress address =
        seating().address.isEmpty() ? QHostAddress(QHostAddress::Any) : QHostAddress(seating().address);
    server_.setProxy(QNetworkProxy::NoProxy);
    if (address.isNull() || !server_.listen(address, seating().port))
        return tr("Cannot listen on port %1: %2.")
            .arg(QString::number(seating().port),
                 address.isNull() ? tr("that is no address") : server_.errorString());
    Seating listening = seating();
    listening.port = server_.serverPort();
    keepSeating(listening);
    if (!ledger().hasStarted())
        announcer_.start(address, listening.name, listening.port);
    return std::nullopt;
}

void Host::recall(const Journal::Contents& contents) {
    if (!ledger().isAway())
        record({.kind = Event::Kind::Away, .spent = contents.spent.value_or(ledger().spent())});
}

void Host::stop() {
    server_.close();
    announcer_.stop();
    flagTimer_.stop();
    if (Channel* link = std::exchange(guest_, nullptr))
        link->close();
}

Millis Host::spent() const {
    return ledger().spent() + (ledger().clockRuns() ? now_() - lastEventAt_ : 0ms);
}

bool Host::acceptsGuesses() {
    while (!guesses_.empty() && now_() - guesses_.front() > 1min)
        guesses_.pop_front();
    return std::ssize(guesses_) < patience().guessesPerMinute;
}

void Host::answer(qintptr descriptor) {
    constexpr qsizetype mostCallers = 8;
    if (!acceptsGuesses()) {
        QTcpSocket().setSocketDescriptor(descriptor); // and so closes it
        return;
    }
    // The oldest makes room, so that callers who say nothing cannot keep the guest out.
    callers_.removeAll(nullptr);
    if (callers_.size() >= mostCallers)
        callers_.takeFirst()->close();
    Channel* link = newChannel();
    callers_ << link;
    connect(link, &Channel::keyTried, this, [this] { guesses_.push_back(now_()); });
    connect(link, &Channel::secured, this,
            [this] { guesses_.resize(guesses_.empty() ? 0 : guesses_.size() - 1); });
    connect(link, &Channel::received, this, [this, link](const Packet& packet) { hear(*link, packet); });
    connect(link, &Channel::closed, this, [this, link](std::optional<Fault> fault) {
        callers_.removeAll(link);
        if (fault && (link == guest_ || fault == Fault::OtherVersion))
            emit problem(describe(*fault));
        if (link == guest_)
            loseGuest();
    });
    link->answer(descriptor);
}

void Host::hear(Channel& link, const Packet& packet) {
    if (&link != guest_)
        return packet.type == Packet::Type::Hello ? greet(link, packet) : link.close(Fault::Malformed);
    spentWhenHeard_ = spent();
    if (packet.type == Packet::Type::Request)
        takeRequest(packet.event);
    else if (packet.type != Packet::Type::Ping)
        link.close(Fault::Malformed);
    else if (ledger().clockRuns())
        noteWritten(journal().addSpent(spent()));
}

void Host::greet(Channel& link, const Packet& hello) {
    if (contact() == Contact::Ended || hello.ticket.isEmpty() ||
        (!seating().ticket.isEmpty() && hello.ticket != seating().ticket))
        return link.close(Fault::SeatTaken);
    if (hello.number > ledger().size())
        return link.close(Fault::Diverged);
    if (guest_) // it has noticed a dead link before we did
        guest_->close();
    if (!ledger().hasStarted()) {
        Seating seated = seating();
        seated.ticket = hello.ticket;
        keepSeating(seated);
        announcer_.stop();
    }
    callers_.removeAll(&link);
    guest_ = &link;
    link.establish();
    link.send({Packet::Type::Welcome, ledger().size() + 1}); // with the one that follows
    for (int number = hello.number; number < ledger().size(); ++number)
        link.send({Packet::Type::Event, number, ledger().events()[static_cast<std::size_t>(number)]});
    terms_.names = {{plainLine(seating().name, longestPlayerName), hello.name}};
    terms_.date = QDate::currentDate().toString(Qt::ISODate).replace(u'-', u'.');
    if (const auto fault = decide(ledger().hasStarted() ? Event{Event::Kind::Back}
                                                        : Event{.kind = Event::Kind::Start, .terms = terms_}))
        return link.close(fault);
    setContact(Contact::Connected);
}

void Host::takeRequest(const Event& event) {
    if (event.by != Seat::Guest)
        return guest_->close(Fault::Forged);
    if (event.serial <= ledger().lastGuestSerial() && event.serial > 0)
        return; // its answer is among the events that the guest has been sent
    const auto fault = event.serial <= lastRefused_ ? Fault::Crossed : decide(event);
    if (!fault)
        return;
    lastRefused_ = std::max(lastRefused_, event.serial);
    if (guest_)
        guest_->send({.type = Packet::Type::Refusal, .number = event.serial, .fault = *fault});
    if (fault != Fault::Crossed && fault != Fault::NotNow)
        emit problem(describe(*fault));
}

/// The time that it took to notice is given back.
void Host::loseGuest() {
    guest_ = nullptr;
    if (const Event away{.kind = Event::Kind::Away, .spent = std::min(spent(), spentWhenHeard_)};
        !ledger().check(away))
        publish(away);
    setContact(Contact::Lost);
}

void Host::submit(const Event& event) {
    if (const auto fault = decide(event))
        emit problem(describe(*fault));
}

std::optional<Fault> Host::decide(Event event) {
    checkFlag();
    event.spent = spent();
    const auto fault = ledger().check(event);
    if (!fault)
        publish(event);
    return fault;
}

void Host::publish(Event event) {
    std::vector<Packet> packets;
    const auto enter = [&](const Event& next) {
        packets.push_back({Packet::Type::Event, ledger().size(), next});
        record(next);
    };
    const bool claimsDraw = std::exchange(event.claimsDraw, false);
    enter(event);
    // Before anyone has heard of the move, so that not even a premove comes between the two.
    if (const Event claim{.kind = Event::Kind::ClaimDraw, .seen = ledger().size()};
        claimsDraw && !ledger().check(claim))
        enter(claim);
    lastEventAt_ = now_();
    spentWhenHeard_ = ledger().spent();
    if (guest_)
        guest_->sendTogether(packets);
    flagTimer_.start(0ms);
    emit happened(event);
    if (ledger().leaver())
        setContact(Contact::Ended);
}

void Host::checkFlag() {
    if (!ledger().clockRuns())
        return;
    const Event flag{.kind = Event::Kind::Flag, .spent = spent()};
    if (ledger().check(flag))
        flagTimer_.start(std::max(1ms, ledger().timeLeftAfter(flag.spent)));
    else if (guest_ && guest_->silentFor() > 2 * patience().ping) // nobody loses on time to a dead link
        guest_->close();
    else
        publish(flag);
}

} // namespace sightline
