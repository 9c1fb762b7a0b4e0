#pragma once

#include "teach/coach/Review.h"

#include <QDate>
#include <QJsonObject>

namespace sightline {

/// A position in which the user went wrong.
struct Card {
    Position position = Position::initial();
    Move played;
    Move better;
    Motif motif = Motif::None;
    /// As it was first said. It is all that a card of release 1.0.0 has.
    QString sentence;
    /// Right answers in a row.
    int streak = 0;
    /// None until it is in a deck.
    QDate due;
    std::optional<Evidence> facts;

    static Card of(const MoveReview& mistake);
    /// What was wrong with the move, in the present language if there are facts.
    QString explanation() const;
};

QJsonObject encodeCard(const Card& card);
/// None if it is damaged.
std::optional<Card> decodeCard(const QJsonObject& json);

} // namespace sightline
