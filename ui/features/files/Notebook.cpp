#include "ui/features/files/Notebook.h"

#include "coach/MyGames.h"
#include "record/PgnWriter.h"

#include <QFileInfo>

namespace sightline {

Notebook::Notebook(const Match& match) : match_(match) {
    writer_.setMaxThreadCount(1);
    timer_.setSingleShot(true);
    timer_.setInterval(300);
    connect(&timer_, &QTimer::timeout, this, &Notebook::writeGame);
    connect(&match.game(), &Game::loaded, this, [this] {
        writeGame();
        const auto restored = finishedGame();
        kept_ = restored ? pgnOf(*restored) : std::string();
    });
    connect(&match.game(), &Game::recordChanged, this, [this] {
        if (auto finished = finishedGame()) {
            pending_ = std::move(finished);
            timer_.start();
        }
    });
}

std::optional<GameRecord> Notebook::finishedGame() const {
    const Match::State& state = match_.state();
    const GameRecord& played = match_.game().record();
    if (state.mode != Match::Mode::Play || match_.isExhibition() || played.result == Result::Unknown ||
        played.tree.size() == 1)
        return std::nullopt;
    GameRecord record = played;
    for (const Color side : bothColors)
        if (const auto& machine = state.machines[side]; machine && machine->engine.empty())
            tagMachine(record.tags, side, machine->level);
    return record;
}

void Notebook::writeGame() {
    timer_.stop();
    const auto record = std::exchange(pending_, std::nullopt);
    if (!record || folder_.isEmpty() || pgnOf(*record) == kept_)
        return;
    writer_.start([this, path = gamesPath(), game = *record, earlier = std::exchange(kept_, pgnOf(*record))] {
        const auto error = keepGame(path, game, earlier);
        writeFailed_ = error.has_value();
        if (error)
            emit failed(tr("The game could not be added to %1: %2.").arg(path, error->message));
    });
}

void Notebook::updateDeck(std::function<void(Deck&)> change) {
    if (folder_.isEmpty())
        return;
    writer_.start([this, path = deckPath(), change = std::move(change)] {
        if (const auto problem = Deck::update(path, change))
            emit failed(*problem);
    });
}

void Notebook::collect(const std::vector<Card>& cards) {
    if (cards.empty())
        return;
    updateDeck([cards](Deck& deck) {
        for (const Card& card : cards)
            deck.add(card, QDate::currentDate());
    });
}

void Notebook::recordAnswer(const Card& card, bool right) {
    updateDeck([card, right](Deck& deck) {
        deck.add(card, QDate::currentDate());
        deck.recordAnswer(card.position, right, QDate::currentDate());
    });
}

bool Notebook::hasKeptGame() {
    flush();
    const auto finished = finishedGame();
    return finished && !folder_.isEmpty() && !writeFailed_ && pgnOf(*finished) == kept_ &&
           QFileInfo::exists(gamesPath());
}

void Notebook::flush() {
    writeGame();
    writer_.waitForDone();
}

} // namespace sightline
