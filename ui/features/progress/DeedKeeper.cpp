#include "ui/features/progress/DeedKeeper.h"

#include "data/players/Players.h"
#include "play/document/DocumentManager.h"

#include <QCoreApplication>
#include <QEvent>

#include <set>

namespace sightline {
namespace {

/// A longer time without a click or a key is a break, and not thought.
constexpr std::chrono::minutes longestThought{4};
/// As much as a crash can lose.
constexpr std::chrono::minutes mostUnwrittenTime{3};
constexpr std::chrono::seconds leastTimeWorthALine{10};

} // namespace

DeedKeeper::DeedKeeper(Workspace& shared) : Feature(shared), player_(shared.players.current().id) {
    shared.actions.serve<Deed>([this](const Deed& deed) { add(player_, deed); });
    QCoreApplication::instance()->installEventFilter(this);
}

void DeedKeeper::add(PlayerId player, const Deed& deed) {
    if (workspace().players.find(player))
        log_.add(workspace().players.folderOf(player), deed);
}

void DeedKeeper::watch(Match& match) {
    // The same if the game ends again after a takeback.
    const auto id = std::make_shared<QString>(uniqueFileName());
    connect(&match.game(), &Game::loaded, this, [id] { *id = uniqueFileName(); });
    connect(&match, &Match::finished, this, [this, &match, id](Outcome outcome) {
        for (const Color side : bothColors)
            if (const auto player = match.state().lineup.players[side])
                add(*player, {Deed::Kind::Game, *id, outcome.result == winFor(side)});
    });
}

void DeedKeeper::flush() {
    writeTime();
    log_.flush();
}

bool DeedKeeper::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched->isWindowType() && (type == QEvent::MouseButtonPress || type == QEvent::KeyPress ||
                                    type == QEvent::Wheel || type == QEvent::TouchBegin))
        noteInput();
    return false;
}

/// The time counts for the current player, and for whoever else plays the game in front.
void DeedKeeper::noteInput() {
    const std::chrono::milliseconds gap(sinceInput_.isValid() ? sinceInput_.elapsed() : 0);
    sinceInput_.start();
    if (gap > longestThought)
        return writeTime();
    std::set<PlayerId> present{player_};
    const Document* front = workspace().pages.showsTabs() ? workspace().documents.current() : nullptr;
    if (front != nullptr && !front->match().isOverAtHead())
        for (const auto& seated : front->match().state().lineup.players.values)
            present.insert(seated.value_or(player_));
    for (const PlayerId player : present)
        spent_[player] += gap;
    if (spent_[player_] >= mostUnwrittenTime)
        writeTime();
}

void DeedKeeper::writeTime() {
    for (auto& [player, time] : spent_) {
        const auto seconds = std::chrono::floor<std::chrono::seconds>(time);
        if (seconds < leastTimeWorthALine)
            continue;
        add(player, {.kind = Deed::Kind::Time, .seconds = static_cast<int>(seconds.count())});
        time -= seconds;
    }
}

} // namespace sightline
