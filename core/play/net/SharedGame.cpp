#include "play/net/SharedGame.h"

#include "play/net/Code.h"
#include "play/net/Guest.h"
#include "play/net/Host.h"

namespace sightline {

SharedGame::SharedGame(Seating seating, const QString& journal, const Patience& patience)
    : seating_(std::move(seating)), patience_(patience), key_(keyOfCode(seating_.code)), journal_(journal) {}

std::unique_ptr<SharedGame> SharedGame::resume(const QString& journal, const Patience& patience) {
    const auto contents = Journal::read(journal);
    if (!contents)
        return nullptr;
    std::unique_ptr<SharedGame> game;
    if (contents->seating.seat == Seat::Host)
        game = std::make_unique<Host>(contents->seating, Terms(), journal, patience);
    else
        game = std::make_unique<Guest>(contents->seating, journal, patience);
    for (const Packet& packet : contents->packets)
        if (packet.type == Packet::Type::Event && packet.number == game->ledger_.size() &&
            !game->ledger_.check(packet.event))
            game->ledger_.add(packet.event);
    // A guest may have been given its seat without hearing of it.
    if (game->ledger_.leaver() || (!game->ledger_.hasStarted() && game->seat() == Seat::Host))
        return nullptr;
    game->contact_ = game->ledger_.hasStarted() ? Contact::Lost : Contact::Waiting;
    game->recall(*contents);
    return game;
}

void SharedGame::request(Event event) {
    event.by = seat();
    event.seen = ledger_.size();
    event.text = plainLine(event.text, longestChat);
    if (contact_ != Contact::Connected)
        emit problem(tr("Your friend is not connected."));
    else if (const auto fault = ledger_.check(event))
        emit problem(describe(*fault));
    else
        submit(event);
}

void SharedGame::leave() {
    if (contact_ == Contact::Connected)
        request({Event::Kind::Leave});
    setContact(Contact::Ended);
    journal_.remove();
}

void SharedGame::record(const Event& event) {
    noteWritten(journal_.add({Packet::Type::Event, ledger_.size(), event}));
    ledger_.add(event);
}

void SharedGame::noteWritten(bool written) {
    if (!std::exchange(journalFails_, !written) && !written)
        emit problem(tr("The game's journal cannot be written, so it could not go on after a restart."));
}

void SharedGame::keepSeating(const Seating& seating) {
    seating_ = seating;
    noteWritten(journal_.add(seating));
}

void SharedGame::setContact(Contact contact) {
    if (contact_ == Contact::Ended || std::exchange(contact_, contact) == contact)
        return;
    if (contact == Contact::Ended)
        stop();
    emit contactChanged();
}

} // namespace sightline
