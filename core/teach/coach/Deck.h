#pragma once

#include "data/storage/Files.h"
#include "teach/coach/Card.h"

#include <QDate>

namespace sightline {

/// Cards for the deck in one player's folder.
struct CardsFor {
    QString folder;
    std::vector<Card> cards;
};

/// The user's mistakes, each coming back after longer and longer while it is answered rightly.
class Deck {
public:
    static constexpr auto fileName = "practice.json";
    static constexpr int version = 1;

    static Expected<Deck, FileError> fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    const std::vector<Card>& cards() const { return cards_; }
    /// All but the hopeless ones, which are kept and never set. The longest overdue first.
    std::vector<Card> inUse() const;
    std::vector<Card> dueOn(QDate day) const;
    /// The commonest first, and those without a motif last.
    std::vector<std::pair<Motif, int>> motifCounts() const;

    /// A position that is in the deck already keeps its schedule, and gains the facts if it lacks them.
    void add(Card card, QDate today);
    void recordAnswer(const Position& position, bool right, QDate today);

private:
    Card* find(const Position& position);

    std::vector<Card> cards_;
};

} // namespace sightline
