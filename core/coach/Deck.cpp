#include "coach/Deck.h"

#include "library/Files.h"
#include "library/QtText.h"
#include "notation/Fen.h"
#include "notation/MoveReader.h"
#include "notation/MoveWriter.h"
#include "storage/FileLock.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>

namespace sightline {
namespace {

constexpr int deckVersion = 1;
constexpr std::array daysAfterStreak{1, 3, 7, 16, 35, 90};

QJsonObject encodeCard(const Card& card) {
    return {{"fen", qt(fenOf(card.position))},
            {"chess960", card.position.variant() == Variant::Chess960},
            {"played", qt(sanOf(card.position, card.played))},
            {"better", qt(sanOf(card.position, card.better))},
            {"motif", qt(motifKeys[card.motif])},
            {"explanation", card.explanation},
            {"streak", card.streak},
            {"due", card.due.toString(Qt::ISODate)}};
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
    if (!played || !better || !due.isValid())
        return std::nullopt;
    const auto* key = std::ranges::find(motifKeys.values, text("motif"));
    return Card{*position,
                *played,
                *better,
                key == motifKeys.values.end() ? Motif::None
                                              : static_cast<Motif>(key - motifKeys.values.begin()),
                json["explanation"].toString(),
                std::clamp(json["streak"].toInt(), 0, 1000),
                due};
}

QString deckProblem(const QString& path, const QString& cause) {
    return QCoreApplication::translate("Deck",
                                       "The practice deck %1 cannot be used, and is left as it is: %2.")
        .arg(path, cause);
}

} // namespace

Card Card::of(const MoveReview& mistake) {
    return {mistake.before, mistake.move, mistake.betterLine.front(), mistake.explanation.motif,
            qt(mistake.explanation.text)};
}

Expected<Deck, QString> Deck::read(const QString& path) {
    Deck deck;
    if (!QFileInfo::exists(path))
        return deck;
    Progress unwatched;
    const auto bytes = readFile(path, unwatched);
    if (!bytes)
        return deckProblem(path, bytes.error().message);
    const QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(*bytes)).object();
    if (json["version"].toInt() > deckVersion)
        return deckProblem(path, QCoreApplication::translate("Deck", "a later Sightline wrote it"));
    if (json["version"] != deckVersion || !json["cards"].isArray())
        return deckProblem(path, QCoreApplication::translate("Deck", "it is damaged"));
    for (const auto& entry : json["cards"].toArray()) {
        const auto card = decodeCard(entry.toObject());
        if (!card)
            return deckProblem(
                path, QCoreApplication::translate("Deck", "card %1 is damaged").arg(deck.cards_.size() + 1));
        deck.cards_.push_back(*card);
    }
    return deck;
}

std::optional<QString> Deck::update(const QString& path, const std::function<void(Deck&)>& change) {
    makeFolderFor(path);
    const auto lock = lockFile(path, Progress());
    if (!lock)
        return deckProblem(path, lock.error().message);
    auto deck = read(path);
    if (!deck)
        return deck.error();
    change(*deck);
    QJsonArray cards;
    for (const Card& card : deck->cards_)
        cards.append(encodeCard(card));
    const QJsonDocument json(QJsonObject{{"version", deckVersion}, {"cards", cards}});
    const auto error = writeFile(path, json.toJson().toStdString());
    return error ? std::optional(deckProblem(path, error->message)) : std::nullopt;
}

std::vector<Card> Deck::dueOn(QDate day) const {
    std::vector<Card> due;
    std::ranges::copy_if(cards_, std::back_inserter(due),
                         [day](const Card& card) { return card.due <= day; });
    std::ranges::stable_sort(due, std::less(), &Card::due);
    return due;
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
    card.due = today;
    if (find(card.position) == nullptr)
        cards_.push_back(std::move(card));
}

void Deck::recordAnswer(const Position& position, bool right, QDate today) {
    Card* card = find(position);
    if (card == nullptr || (right && card->due > today)) // repeating it early proves nothing
        return;
    card->streak = right ? card->streak + 1 : 0;
    const auto step = std::min(static_cast<std::size_t>(card->streak), daysAfterStreak.size() - 1);
    card->due = today.addDays(daysAfterStreak[step]);
}

} // namespace sightline
