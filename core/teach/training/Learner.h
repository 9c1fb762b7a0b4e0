#pragma once

#include "data/storage/WriteQueue.h"
#include "teach/coach/Deck.h"
#include "teach/training/Logbook.h"

#include <QObject>

namespace sightline {

/// One player's logbook and practice deck. A change applies at once, and is written off the GUI thread.
class Learner : public QObject {
    Q_OBJECT

public:
    /// With an empty folder nothing is kept. It knows nothing until load().
    explicit Learner(QString folder) : folder_(std::move(folder)) {}

    /// Reads both again, since a review or another window may have added to them. `then` follows even a
    /// failure.
    void load(std::function<void()> then = {});
    const Logbook& logbook() const { return logbook_; }
    const Deck& deck() const { return deck_; }

    void goToStage(const QString& id);
    void recordLesson(const Score& score);
    void recordRepeat(const Score& score);
    /// For any player's deck.
    void collect(const CardsFor& mistakes);
    /// A card that is not in the deck, such as a mistake in someone else's game, stays out of it.
    void recordCard(const Position& position, bool right);
    /// Waits for what is being read or written.
    void flush() { queue_.finish(); }

signals:
    void failed(const QString& problem);

private:
    void changeDeck(const QString& folder, const std::function<void(Deck&)>& change);
    void changeLogbook(const std::function<void(Logbook&)>& change);
    void store(std::function<std::optional<QString>()> work);

    QString folder_;
    Logbook logbook_;
    Deck deck_;
    WriteQueue queue_;
};

} // namespace sightline
