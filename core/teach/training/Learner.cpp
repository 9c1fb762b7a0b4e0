#include "teach/training/Learner.h"

#include "data/storage/JsonStore.h"

namespace sightline {
namespace {

JsonStore logbookStoreIn(const QString& folder) {
    return {folder + QStringLiteral("/course.json"), 1};
}

QString deckPathIn(const QString& folder) {
    return folder + QStringLiteral("/practice.json");
}

Expected<Logbook, QString> readLogbook(const JsonStore& store) {
    const auto json = store.read();
    if (!json)
        return store.explain(json.error());
    const auto logbook = Logbook::from(*json);
    if (!logbook)
        return store.explain(JsonStore::damaged());
    return *logbook;
}

std::optional<QString> updateLogbook(const JsonStore& store, const std::function<void(Logbook&)>& change) {
    const auto error = store.update([&change](QJsonObject& json) -> std::optional<FileError> {
        auto logbook = Logbook::from(json);
        if (!logbook)
            return JsonStore::damaged();
        change(*logbook);
        logbook->writeTo(json);
        return std::nullopt;
    });
    return error ? std::optional(store.explain(*error)) : std::nullopt;
}

} // namespace

void Learner::load(std::function<void()> then) {
    if (folder_.isEmpty()) {
        if (then)
            then();
        return;
    }
    const auto read = [store = logbookStoreIn(folder_), path = deckPathIn(folder_)] {
        return std::pair(readLogbook(store), Deck::read(path));
    };
    queue_.run(read, this, [this, then = std::move(then)](const auto& found) {
        const auto& [logbook, deck] = found;
        if (logbook)
            logbook_ = *logbook;
        if (deck)
            deck_ = *deck;
        if (then)
            then();
        if (!logbook || !deck)
            emit failed(logbook ? deck.error() : logbook.error());
    });
}

void Learner::goToStage(const QString& id) {
    changeLogbook([id](Logbook& book) { book.goToStage(id); });
}

void Learner::recordLesson(const Score& score) {
    changeLogbook(
        [score, today = QDate::currentDate()](Logbook& book) { book.recordFirstTry(score, today); });
}

void Learner::recordRepeat(const Score& score) {
    changeLogbook([score](Logbook& book) { book.recordStars(score); });
}

void Learner::collect(const CardsFor& mistakes) {
    if (mistakes.cards.empty())
        return;
    changeDeck(mistakes.folder, [cards = mistakes.cards, today = QDate::currentDate()](Deck& deck) {
        for (const Card& card : cards)
            deck.add(card, today);
    });
}

void Learner::recordCard(const Position& position, bool right) {
    changeDeck(folder_, [position, right, today = QDate::currentDate()](Deck& deck) {
        deck.recordAnswer(position, right, today);
    });
}

void Learner::changeDeck(const QString& folder, const std::function<void(Deck&)>& change) {
    if (folder == folder_)
        change(deck_);
    store([path = deckPathIn(folder), change] { return Deck::update(path, change); });
}

void Learner::changeLogbook(const std::function<void(Logbook&)>& change) {
    change(logbook_);
    store([file = logbookStoreIn(folder_), change] { return updateLogbook(file, change); });
}

void Learner::store(std::function<std::optional<QString>()> work) {
    if (folder_.isEmpty())
        return;
    queue_.run(std::move(work), this, [this](const std::optional<QString>& problem) {
        if (problem)
            emit failed(*problem);
    });
}

} // namespace sightline
