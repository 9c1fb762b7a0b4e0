#pragma once

#include "data/storage/Stored.h"
#include "teach/coach/Deck.h"
#include "teach/training/Logbook.h"

namespace sightline {

/// One player's logbook and practice deck.
class Learner {
public:
    /// With an empty folder nothing is kept.
    explicit Learner(QString folder) : folder_(std::move(folder)), logbook_(folder_), deck_(folder_) {}

    /// Reads both again, since another window may have added to them. `then` follows even a failure.
    void load(const std::function<void()>& then = {});
    /// Reads the deck off this thread, and calls then and after each change, for as long as `context` lives.
    void watchDeck(QObject* context, const std::function<void()>& call);
    const Logbook& logbook() const { return *logbook_; }
    const Deck& deck() const { return *deck_; }

    void goToStage(const QString& id);
    void recordLesson(const Score& score);
    void recordRepeat(const Score& score);
    /// For any player's deck.
    void collect(const CardsFor& mistakes);
    /// A card that is not in the deck, such as a mistake in someone else's game, stays out of it.
    void recordCard(const Position& position, bool right);
    /// Waits for what is being read or written.
    void flush();

private:
    QString folder_;
    Stored<Logbook> logbook_;
    Stored<Deck> deck_;
};

} // namespace sightline
