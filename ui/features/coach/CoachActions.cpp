#include "ui/features/coach/CoachActions.h"

#include "coach/Deck.h"
#include "ui/art/Icons.h"
#include "ui/features/coach/LiveCoach.h"
#include "ui/features/coach/ReviewPanel.h"

namespace sightline {

namespace {

std::vector<Card> cardsOf(const std::vector<MoveReview>& mistakes) {
    std::vector<Card> cards;
    std::ranges::transform(mistakes, std::back_inserter(cards), &Card::of);
    return cards;
}

} // namespace

CoachActions::CoachActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    bind("review",
         {.run = [this] { toggleReview(); },
          .possible = [this] { return allowsTools() && game().tree().next(NodeId::Root).has_value(); },
          .checked = [this] { return panel_ != nullptr && !panel_->isHidden(); }});
    tab.rememberTool("review");
    connect(&shared.settings, &Settings::changed, this, &CoachActions::startLiveCoach);
    startLiveCoach();
}

void CoachActions::toggleReview() {
    if (panel_ == nullptr) {
        panel_ = new ReviewPanel(page(), workspace().engines);
        page().tools().add(panel_,
                           {Tool::Rank::Review, tr("Review"), icon("review"), [this] { panel_->dismiss(); }});
        connect(panel_, &ReviewPanel::retryRequested, this, [this] {
            workspace().actions.request({"tryAgain", cardsOf(panel_->ownMistakes())});
        });
        connect(panel_, &ReviewPanel::finished, this, [this] {
            if (match().state().mode == Match::Mode::Play) // a loaded game may be anyone's
                workspace().actions.request({"collectCards", cardsOf(panel_->ownMistakes())});
        });
    }
    if (panel_->isHidden())
        panel_->start();
    else
        panel_->dismiss();
}

void CoachActions::startLiveCoach() {
    if (coach_ != nullptr || !workspace().settings->liveCoach)
        return;
    coach_ = new LiveCoach(page(), workspace().settings, workspace().engines);
    page().addWidget(coach_, GamePage::Place::UnderSheet);
    connect(coach_, &LiveCoach::blundered, this, [this](const MoveReview& verdict) {
        workspace().actions.request({"collectCards", cardsOf({verdict})});
    });
}

} // namespace sightline
