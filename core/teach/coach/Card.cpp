#include "teach/coach/Card.h"

#include "chess/notation/Fen.h"
#include "chess/notation/MoveReader.h"
#include "chess/notation/MoveWriter.h"
#include "chess/rules/Status.h"
#include "data/text/QtText.h"

namespace sightline {

QJsonObject encodeCard(const Card& card) {
    QJsonObject json{{"fen", qt(fenOf(card.position))},
                     {"chess960", card.position.variant() == Variant::Chess960},
                     {"played", qt(sanOf(card.position, card.played))},
                     {"better", qt(sanOf(card.position, card.better))},
                     {"motif", qt(motifKeys[card.motif])},
                     {"explanation", card.sentence},
                     {"streak", card.spacing.streak}};
    if (card.spacing.due.isValid())
        json["due"] = card.spacing.due.toString(Qt::ISODate);
    QJsonObject facts = card.storedFacts;
    const QJsonObject known = card.facts ? encodeEvidence(*card.facts) : QJsonObject();
    for (const QString& key : known.keys())
        facts[key] = known[key];
    if (!facts.isEmpty())
        json["facts"] = facts;
    return json;
}

std::optional<Card> decodeCard(const QJsonObject& json) {
    const auto text = [&json](const char* key) { return json[key].toString().toStdString(); };
    const auto position =
        readFen(text("fen"), json["chess960"].toBool() ? Variant::Chess960 : Variant::Standard);
    if (!position)
        return std::nullopt;
    const auto played = readMove(*position, text("played"));
    const auto better = readMove(*position, text("better"));
    const QDate due = QDate::fromString(json["due"].toString(), Qt::ISODate);
    if (!played || !better || (json.contains("due") && !due.isValid()))
        return std::nullopt;
    return Card{*position,
                *played,
                *better,
                motifWithKey(text("motif")),
                json["explanation"].toString(),
                {json["streak"].toInt(), due},
                decodeEvidence(json["facts"].toObject(), *position, *played),
                json["facts"].toObject()};
}

Card Card::of(const MoveReview& mistake) {
    return {.position = mistake.before,
            .played = mistake.move,
            .better = mistake.betterLine.front(),
            .motif = mistake.explanation.motif,
            .sentence = qt(mistake.explanation.text),
            .facts = mistake.evidence};
}

QString Card::explanation() const {
    return facts ? qt(explainMistake(*facts).text) : sentence;
}

bool Card::isHopeless() const {
    // Three pawns down, or a piece.
    constexpr Chances leastHope = 25;
    constexpr Points hopelessDeficit = 5;
    if (facts)
        return chancesOf(facts->best.score) < leastHope;
    // A card of release 1.0.0 has no score, so the material decides, unless the better move attacks the king.
    const Position after = position.after(better);
    const Color side = position.sideToMove();
    return !after.inCheck() && materialOf(after, !side) - materialOf(after, side) >= hopelessDeficit;
}

bool Card::mattered() const {
    if (isHopeless())
        return false;
    return !facts || chancesOf(facts->best.score) - chancesOf(lineOf(played, facts->reply).score) >=
                         leastLoss[Grade::Mistake];
}

std::vector<Card> cardsToPractise(std::vector<MoveReview> mistakes, int firstPly) {
    std::erase_if(mistakes, [](const MoveReview& mistake) { return !Card::of(mistake).mattered(); });
    std::ranges::stable_sort(mistakes, std::greater(), [firstPly](const MoveReview& mistake) {
        return std::pair(mistake.ply == firstPly, mistake.loss);
    });
    mistakes.resize(std::min(mistakes.size(), mostCardsOfAGame));
    std::ranges::sort(mistakes, {}, [firstPly](const MoveReview& mistake) {
        return std::pair(mistake.ply < firstPly, mistake.ply);
    });
    std::vector<Card> cards;
    std::ranges::transform(mistakes, std::back_inserter(cards), &Card::of);
    return cards;
}

} // namespace sightline
