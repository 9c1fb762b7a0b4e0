#include "teach/coach/Deck.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

#include <map>

namespace sightline {

Expected<Deck, FileError> Deck::fromJson(const QJsonObject& json) {
    Deck deck;
    for (const auto& entry : json["cards"].toArray()) {
        const auto card = decodeCard(entry.toObject());
        if (!card || !card->spacing.due.isValid())
            return FileError{
                FileError::Kind::Damaged,
                QCoreApplication::translate("Deck", "card %1 is damaged").arg(deck.cards_.size() + 1)};
        deck.cards_.push_back(*card);
    }
    return deck;
}

QJsonObject Deck::toJson() const {
    QJsonArray cards;
    for (const Card& card : cards_)
        cards.append(encodeCard(card));
    return {{"cards", cards}};
}

std::vector<Card> Deck::dueOn(QDate day) const {
    std::vector<Card> due = inUse();
    std::erase_if(due, [day](const Card& card) { return card.spacing.due > day; });
    return due;
}

std::vector<Card> Deck::inUse() const {
    std::vector<Card> used = cards_;
    std::erase_if(used, [](const Card& card) { return card.isHopeless(); });
    std::ranges::stable_sort(used, {}, [](const Card& card) { return card.spacing.due; });
    return used;
}

std::vector<std::pair<Motif, int>> Deck::motifCounts() const {
    std::map<Motif, int> counts;
    for (const Card& card : cards_)
        ++counts[card.motif];
    std::vector<std::pair<Motif, int>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater(), &std::pair<Motif, int>::second);
    std::stable_partition(ranked.begin(), ranked.end(),
                          [](const auto& entry) { return entry.first != Motif::None; });
    return ranked;
}

Card* Deck::find(const Position& position) {
    const auto found =
        std::ranges::find(cards_, position.key(), [](const Card& card) { return card.position.key(); });
    return found == cards_.end() ? nullptr : &*found;
}

void Deck::add(Card card, QDate today) {
    Card* known = find(card.position);
    if (known == nullptr) {
        card.spacing.due = today;
        cards_.push_back(std::move(card));
    } else if (!known->facts) {
        card.spacing = known->spacing;
        *known = std::move(card);
    }
}

void Deck::recordAnswer(const Position& position, bool right, QDate today) {
    if (Card* card = find(position))
        card->spacing.record(right, today);
}

} // namespace sightline
