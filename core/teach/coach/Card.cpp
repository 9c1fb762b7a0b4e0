#include "teach/coach/Card.h"

#include "chess/notation/Fen.h"
#include "chess/notation/MoveReader.h"
#include "chess/notation/MoveWriter.h"
#include "data/text/QtText.h"

namespace sightline {

QJsonObject encodeCard(const Card& card) {
    QJsonObject json{{"fen", qt(fenOf(card.position))},
                     {"chess960", card.position.variant() == Variant::Chess960},
                     {"played", qt(sanOf(card.position, card.played))},
                     {"better", qt(sanOf(card.position, card.better))},
                     {"motif", qt(motifKeys[card.motif])},
                     {"explanation", card.sentence},
                     {"streak", card.streak}};
    if (card.due.isValid())
        json["due"] = card.due.toString(Qt::ISODate);
    if (card.facts)
        json["facts"] = encodeEvidence(*card.facts);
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
                std::clamp(json["streak"].toInt(), 0, 1000),
                due,
                decodeEvidence(json["facts"].toObject(), *position, *played)};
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

} // namespace sightline
