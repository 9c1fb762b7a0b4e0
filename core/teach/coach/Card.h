#pragma once

#include "teach/coach/Review.h"
#include "teach/coach/Spacing.h"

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
    /// It has no date until it is in a deck.
    Spacing spacing;
    std::optional<Evidence> facts;
    /// The facts as they were read, so that those which no explanation uses are written back too.
    QJsonObject storedFacts;

    static Card of(const MoveReview& mistake);
    /// What was wrong with the move, in the present language if there are facts.
    QString explanation() const;
    /// Whether the game was lost even with the better move, so that there is nothing to find.
    bool isHopeless() const;
    /// Whether the mistake changed a game that could still be saved.
    bool mattered() const;
};

inline constexpr std::size_t mostCardsOfAGame = 3;

/// Of one game's mistakes, those worth practising: the ones that mattered and cost most, in the order of
/// play. With `firstPly` they start from there and go round, and that move's is among them if it mattered.
std::vector<Card> cardsToPractise(std::vector<MoveReview> mistakes, int firstPly = -1);

QJsonObject encodeCard(const Card& card);
/// None if it is damaged.
std::optional<Card> decodeCard(const QJsonObject& json);

} // namespace sightline
