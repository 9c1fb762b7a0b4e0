#include "ui/features/training/DeckWriter.h"

namespace sightline {

void DeckWriter::update(std::function<void(Deck&)> change) {
    if (path_.isEmpty())
        return;
    queue_.run([path = path_, change = std::move(change)] { return Deck::update(path, change); }, this,
               [this](const std::optional<QString>& problem) {
                   if (problem)
                       emit failed(*problem);
               });
}

void DeckWriter::collect(const std::vector<Card>& cards) {
    if (cards.empty())
        return;
    update([cards](Deck& deck) {
        for (const Card& card : cards)
            deck.add(card, QDate::currentDate());
    });
}

void DeckWriter::recordAnswer(const Card& card, bool right) {
    update([card, right](Deck& deck) {
        deck.add(card, QDate::currentDate());
        deck.recordAnswer(card.position, right, QDate::currentDate());
    });
}

} // namespace sightline
