#include "ui/features/coach/LiveCoach.h"

#include "data/text/QtText.h"
#include "play/match/MachinePlayer.h"
#include "ui/art/Icons.h"
#include "ui/board/BoardAccessibility.h"
#include "ui/features/coach/Badges.h"
#include "ui/kit/Voice.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/GamePage.h"

#include <QPushButton>

namespace sightline {

LiveCoach::LiveCoach(GamePage& page, const Settings& settings, EngineCatalog& engines,
                     ImaginedBoard& imagined)
    : Remark(imagined, &page), page_(page), settings_(settings), judge_(engines) {
    hide();
    setAccessibleName(tr("Coach"));
    QPushButton* takeBack = addButton(tr("Take it back"), [this] {
        page_.match().game().goTo(page_.match().state().head);
        page_.match().undo();
    });
    takeBack->setIcon(icon("undo"));
    setPrimary(takeBack, true);
    playOn_ = addButton(tr("Play on"), [this] { release(); });
    playOn_->setIcon(icon("next"));

    connect(&page.match(), &Match::moveMade, this, &LiveCoach::watch);
    connect(&page.match(), &Match::changed, this, &LiveCoach::releaseIfOutdated);
    connect(&settings, &Settings::changed, this, &LiveCoach::releaseIfOutdated);
    connect(&page.match().game(), &Game::loaded, this, &LiveCoach::release);
    connect(&judge_, &MoveJudge::startingSlowly, this, [this](const QString& notice) {
        page_.area().messages().say({notice, Message::Tone::Plain, tr("Play on"), [this] { release(); }});
    });
    page.area().addOverlay([this](Presentation& shown) { present(shown); }, OverlayRank::Coach, this);
}

void LiveCoach::watch(NodeId move, Match::Mover by) {
    const Match& match = page_.match();
    if (!settings_->liveCoach || by != Match::Mover::Person || !match.onlyPerson() ||
        move != match.state().head)
        return;
    release();
    watched_ = move;
    page_.machine().setHeld(true);
    judge_.judge(match.game().tree(), move, this, [this](const MoveJudge::Verdict& verdict) {
        if (verdict)
            return conclude(*verdict);
        release();
        page_.area().messages().sayProblem(
            tr("The coach could not check that move. %1").arg(verdict.error()));
    });
}

void LiveCoach::releaseIfOutdated() {
    const Match& match = page_.match();
    const auto& declaration = match.state().declaration;
    const bool conceded = declaration && !declaration->withdrawn;
    const bool swapped = !match.machineToPlay() && !match.isOverAtHead();
    if (watched_ && (watched_ != match.state().head || !settings_->liveCoach || conceded || swapped))
        release();
}

void LiveCoach::conclude(const MoveReview& verdict) {
    if (verdict.grade != Grade::Blunder && !(verdict.grade == Grade::Mistake && isSlip(verdict.evidence)))
        return release();
    verdict_ = verdict;
    const Explanation& told = verdict.explanation;
    // What was missed is only hinted at, since the move can still be taken back.
    const Hints hints = hintsFor(verdict.before, verdict.betterLine, verdict.evidence.lastCapture);
    say(verdict.badge(), told.missed ? tr("You can do better!") : tr("Careful!"),
        qt(told.missed ? hints.front().text : told.text));
    Voice::shared().say(tr("To try another move, click the bent arrow at the top."));
    tellScreenReader(*this,
                     tr("The machine waits. Undo takes your move back. To play on, Tab to that button."));
    setSubject(verdict.keepingAnswerBack());
    playOn_->setText(page_.match().isOverAtHead() ? tr("Leave it") : tr("Play on"));
    show();
    page_.area().refresh();
    emit blundered(verdict);
}

void LiveCoach::release() {
    if (!watched_)
        return;
    watched_.reset();
    verdict_.reset();
    judge_.cancel();
    stopArguing();
    hide();
    page_.machine().setHeld(false);
    page_.area().refresh();
}

void LiveCoach::present(Presentation& shown) const {
    if (!verdict_ || page_.match().game().cursor() != watched_)
        return;
    shown.board.badges = {badgeOn(verdict_->move, *verdict_->badge())};
    if (page_.match().isOverAtHead())
        return;
    if (!verdict_->explanation.missed)
        shown.board.explanation = verdict_->explanation.marks;
    shown.text = tr("The machine waits while you look.");
}

} // namespace sightline
