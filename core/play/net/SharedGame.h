#pragma once

#include "play/net/Channel.h"
#include "play/net/Journal.h"
#include "play/net/Ledger.h"

#include <QPointer>

namespace sightline {

/// One side of a game between two computers: a Host or a Guest.
class SharedGame : public QObject {
    Q_OBJECT

public:
    enum class Contact : std::uint8_t {
        Waiting, ///< for the first time
        Connected,
        Lost,  ///< and being sought
        Ended, ///< by a fault or by leaving
    };

    /// Takes a game up again from its journal. Null if there is none to take up. Call begin() next.
    static std::unique_ptr<SharedGame> resume(const QString& journal, const Patience& patience = {});

    /// Starts listening or dialling. An error is a sentence for the user.
    virtual std::optional<QString> begin() = 0;
    /// Asks for this to happen. It comes back through happened(), or a problem() says why not.
    void request(Event event);
    /// Tells the other side, and forgets the game.
    void leave();

    Seat seat() const { return seating_.seat; }
    const Seating& seating() const { return seating_; }
    const Ledger& ledger() const { return ledger_; }
    Contact contact() const { return contact_; }
    /// Of the present turn, as far as this side knows.
    virtual Millis spent() const { return ledger_.spent(); }

signals:
    void happened(const sightline::Event& event);
    void contactChanged();
    void problem(const QString& sentence);

protected:
    SharedGame(Seating seating, const QString& journal, const Patience& patience);

    virtual void submit(const Event& event) = 0;
    virtual void recall(const Journal::Contents& contents) = 0;
    /// Stops listening or dialling.
    virtual void stop() = 0;

    /// Adds a checked event to the journal and the ledger.
    void record(const Event& event);
    void noteWritten(bool written);
    void setContact(Contact contact);
    void keepSeating(const Seating& seating);

    Journal& journal() { return journal_; }
    const Patience& patience() const { return patience_; }
    Channel* newChannel() { return new Channel(key_, patience_, this); }

private:
    Seating seating_;
    Patience patience_;
    QByteArray key_;
    Journal journal_;
    Ledger ledger_;
    Contact contact_ = Contact::Waiting;
    bool journalFails_ = false;
};

} // namespace sightline
