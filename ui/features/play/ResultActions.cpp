#include "ui/features/play/ResultActions.h"

#include "play/match/Characters.h"
#include "play/match/NewGame.h"
#include "play/match/Opponents.h"
#include "play/match/Ratings.h"
#include "ui/art/Icons.h"
#include "ui/features/play/Confetti.h"
#include "ui/features/play/ResultCard.h"
#include "ui/kit/Widgets.h"
#include "ui/sheet/Portrait.h"
#include "ui/shell/Requests.h"

#include <QPushButton>

namespace sightline {

ResultActions::ResultActions(Workspace& shared, GamePage& tab)
    : TabFeature(shared, tab), askFriend_(*tab.handlers().find("rematch")), card_(new ResultCard(&tab)),
      rematch_(primaryButton(card_, tr("Rematch"), "reset", [this] { rematch(); })),
      review_(pushButton(card_, tr("Review"), "review", [this] { workspace().actions.trigger("review"); })),
      nextLevel_(
          pushButton(card_, {}, "machine", [this] { start(*nextLevelAfter(match(), area().bottom())); })) {
    rematch_->setToolTip(tr("Play again, with the colours swapped"));
    if (shared.settings->simple) { // the treasures need the room
        card_->addButtons({rematch_, review_, nextLevel_});
    } else {
        card_->addButtons({rematch_, review_});
        card_->addButtons({nextLevel_});
    }
    tab.addWidget(card_, GamePage::Place::UnderSheet);
    bind("rematch", {[this] { rematch(); }, [this] { return canRematch(); }});
    connect(&match(), &Match::finished, this, &ResultActions::celebrate);
    connect(&tab.handlers(), &Handlers::changed, this, &ResultActions::refresh);
    refresh();
}

bool ResultActions::isOver() const {
    return match().state().mode == Match::Mode::Play && match().isOverAtHead();
}

bool ResultActions::canRematch() const {
    if (match().state().lineup.remote)
        return askFriend_.possible();
    return isOver() && match().state().head != NodeId::Root;
}

void ResultActions::rematch() {
    if (match().state().lineup.remote)
        return askFriend_.run();
    NewGame next = rematchOf(match(), area().bottom());
    // An opponent who was matched to the player's rating follows it.
    std::optional<Machine>& machine = next.machines[!next.bottom];
    if (const auto player = next.lineup.players[next.bottom]; player && machine && machine->rating) {
        Machine matched = opponentFor(Ratings(workspace().players).of(*player).rounded());
        matched.engine = machine->engine;
        machine = matched;
    }
    start(next);
}

void ResultActions::start(const NewGame& next) {
    Workspace& shared = workspace(); // this tab may be replaced
    QString words = tr("You have swapped colours.");
    if (next.machines[!next.bottom])
        words =
            next.bottom == Color::White ? tr("This time you play White.") : tr("This time you play Black.");
    if (const auto& machine = next.machines[!next.bottom];
        machine && machine->engine.empty() && next.lineup.halfPoints == ByColor<int>())
        words = characterOf(machine->level).line + u' ' + words;
    const bool isWatched = next.machines[next.bottom].has_value();
    shared.actions.request(StartGame{next});
    if (!isWatched)
        shared.say({words});
}

void ResultActions::celebrate() {
    if (page().isVisible() && !workspace().settings->reducedMotion && resultTextOf(match()).celebrates)
        new Confetti(&area().view());
}

void ResultActions::offerNext(const Machine& machine) {
    nextLevel_->setIcon(portraitOf(machine));
    nextLevel_->setProperty("keepsColours", true);
    nextLevel_->setIconSize(QSize(2, 2) * nextLevel_->fontMetrics().height());
    nextLevel_->setText(machine.engine.empty() ? tr("Play %1").arg(characterOf(machine.level).name)
                                               : tr("Try level %1").arg(machine.level));
}

void ResultActions::refresh() {
    if (!isOver() || game().cursor() != match().state().head)
        return card_->hide();
    const ResultText result = resultTextOf(match());
    const auto next = nextLevelAfter(match(), area().bottom());
    if (next)
        offerNext(*next->machines[!next->bottom]);
    setPrimary(nextLevel_, next && result.celebrates);
    setPrimary(rematch_, !isPrimary(nextLevel_));
    nextLevel_->setVisible(next.has_value());
    rematch_->setVisible(canRematch());
    // A beginner who has won is led up the ladder instead.
    const bool leadsOn = workspace().settings->simple && result.celebrates;
    review_->setVisible(match().state().head != NodeId::Root && !leadsOn);
    card_->present(result,
                   result.winner ? portraitAt(match(), *result.winner, workspace().players) : icon("draw"));
}

} // namespace sightline
