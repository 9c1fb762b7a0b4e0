#include "teach/training/Learner.h"

#include <QPointer>

namespace sightline {

void Learner::load(const std::function<void()>& then) {
    logbook_.reload([deck = QPointer(&deck_), then] {
        if (deck)
            deck->reload(then);
    });
}

void Learner::watchDeck(QObject* context, const std::function<void()>& call) {
    QObject::connect(&deck_, &Store::changed, context, call);
    deck_.reload(call);
}

void Learner::goToStage(const QString& id) {
    logbook_.change([id](Logbook& book) { book.goToStage(id); });
}

void Learner::recordLesson(const Score& score) {
    logbook_.change(
        [score, today = QDate::currentDate()](Logbook& book) { book.recordFirstTry(score, today); });
}

void Learner::recordRepeat(const Score& score) {
    logbook_.change([score](Logbook& book) { book.recordStars(score); });
}

void Learner::collect(const CardsFor& mistakes) {
    if (mistakes.cards.empty())
        return;
    const auto add = [cards = mistakes.cards, today = QDate::currentDate()](Deck& deck) {
        for (const Card& card : cards)
            deck.add(card, today);
    };
    if (mistakes.folder == folder_)
        deck_.change(add);
    else
        Stored<Deck>(mistakes.folder).change(add);
}

void Learner::recordCard(const Position& position, bool right) {
    deck_.change([position, right, today = QDate::currentDate()](Deck& deck) {
        deck.recordAnswer(position, right, today);
    });
}

void Learner::flush() {
    logbook_.flush();
    deck_.flush();
}

} // namespace sightline
