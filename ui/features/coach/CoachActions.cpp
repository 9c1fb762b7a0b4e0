#include "ui/features/coach/CoachActions.h"

#include "data/players/Players.h"
#include "teach/coach/Deck.h"
#include "teach/coach/ReviewNotes.h"
#include "ui/art/Icons.h"
#include "ui/features/coach/Badges.h"
#include "ui/features/coach/ImaginedBoard.h"
#include "ui/features/coach/LiveCoach.h"
#include "ui/features/coach/MoveQuestion.h"
#include "ui/features/coach/ReviewPanel.h"
#include "ui/sheet/MoveSheet.h"
#include "ui/shell/Requests.h"

namespace sightline {

CoachActions::CoachActions(Workspace& shared, GamePage& tab)
    : TabFeature(shared, tab), judge_(shared.engines),
      imagined_(new ImaginedBoard(tab, shared.engines, this)) {
    const auto isOpen = [this] { return panel_ != nullptr && !panel_->isHidden(); };
    bind("review",
         {.run = [this] { toggleReview(); },
          .possible = [this,
                       isOpen] { return isOpen() || (allowsTools() && game().tree().next(NodeId::Root)); },
          .checked = isOpen});
    tab.rememberTool("review");
    bind("removeReview", {[this] { unreview(); }, [this] { return hasReview(game().tree()); }});
    bind("explain", {[this] { explain(); },
                     [this] { return allowsTools() && !game().tree()[game().cursor()].move.isNull(); }});
    addButton("explain", Qt::ToolButtonTextBesideIcon, [this] {
        return game().tree().size() > 1 &&
               (match().state().mode == Match::Mode::Study || match().isOverAtHead());
    });
    area().addOverlay([this](Presentation& shown) { presentBadge(shown); }, OverlayRank::Review, this);
    connect(&area(), &BoardArea::allowanceChanged, this, [this] {
        if (panel_ != nullptr && !allowsTools())
            panel_->dismiss();
    });
    // Whoever plays or steps through a game may ask the coach, and should not wait for the engine to start.
    warmUp_.setSingleShot(true);
    warmUp_.setInterval(std::chrono::milliseconds(700));
    connect(&warmUp_, &QTimer::timeout, this, [this] {
        if (allowsTools() && page().isVisible() && game().tree().size() > 1)
            judge_.warmUp();
    });
    connect(&game(), &Game::cursorMoved, this, [this] {
        if (!warmUp_.isActive())
            warmUp_.start();
    });
    warmUp_.start();
    connect(&shared.settings, &Settings::changed, this, &CoachActions::startLiveCoach);
    connect(&game(), &Game::loaded, this, [this] { collected_.clear(); });
    startLiveCoach();
}

CoachActions::~CoachActions() {
    imagined_->close();
}

void CoachActions::presentBadge(Presentation& shown) const {
    const Node& node = game().tree()[game().cursor()];
    if (const auto badge = badgeOf(node.annotation); badge && !node.move.isNull())
        shown.board.badges = {badgeOn(node.move, *badge)};
}

void CoachActions::toggleReview() {
    if (panel_ == nullptr) {
        panel_ = new ReviewPanel(page(), workspace().engines, *imagined_);
        panel_->setOffersEngines(!workspace().settings->simple);
        page().tools().add(panel_,
                           {Tool::Rank::Review, tr("Review"), icon("review"), [this] { panel_->dismiss(); }});
        connect(&page().tools(), &ToolColumn::changed, this,
                [this] { page().sheet().setHidesReview(panel_->keepsAnswers()); });
        connect(panel_, &ReviewPanel::retryRequested, this, &CoachActions::tryAgain);
        connect(panel_, &ReviewPanel::finished, this, &CoachActions::learnFromReview);
    }
    if (question_ != nullptr)
        question_->dismiss(); // the review says the same
    if (panel_->isHidden())
        panel_->start();
    else
        panel_->dismiss();
}

void CoachActions::learnFromReview(bool isWhole) {
    collect(panel_->ownMistakes());
    const GameRecord record = game().record();
    if (const auto side = page().namedSide(); side && isWhole && record.result != Result::Unknown)
        workspace().actions.request(KeepReview{record, *side, panel_->verdicts()});
}

/// In a game of two people, a player who is named in it gets their own mistakes, unless they have selected
/// the other's or made none.
void CoachActions::tryAgain() {
    const int selected = game().tree()[game().cursor()].ply - 1;
    const std::vector<MoveReview> all = panel_->ownMistakes();
    std::vector<MoveReview> own = all;
    std::erase_if(own,
                  [side = page().namedSide()](const MoveReview& mistake) { return mistake.mover() != side; });
    const auto selects = [selected](const std::vector<MoveReview>& mistakes) {
        return std::ranges::count(mistakes, selected, &MoveReview::ply) > 0;
    };
    const std::vector<Card> cards = cardsToPractise(own, selected);
    if (!cards.empty() && selects(own) == selects(all))
        workspace().actions.request(PractiseCards{tr("Your mistakes"), cards, "play"});
    else
        workspace().actions.request(
            PractiseCards{tr("Mistakes of this game"), cardsToPractise(all, selected), "play"});
}

void CoachActions::unreview() {
    if (panel_ != nullptr)
        panel_->dismiss();
    game().editTree(removeReview, Game::Edit::Unreview);
    messages().say({tr("The review is removed. Your own notes are still there.")});
}

void CoachActions::explain() {
    imagined_->close();
    if (panel_ != nullptr && panel_->explainMove())
        return page().tools().bringForward(panel_);
    if (question_ == nullptr) {
        question_ = new MoveQuestion(page(), workspace().engines, *imagined_);
        page().addWidget(question_, GamePage::Place::UnderSheet);
    }
    // Being told what is wrong with the opponent's last move is as good as a hint.
    if (game().cursor() == match().state().head)
        match().noteHint();
    question_->ask();
}

void CoachActions::startLiveCoach() {
    if (coach_ != nullptr || !workspace().settings->liveCoach)
        return;
    coach_ = new LiveCoach(page(), workspace().settings, workspace().engines, *imagined_);
    page().addWidget(coach_, GamePage::Place::UnderSheet);
    connect(coach_, &LiveCoach::blundered, this, [this](const MoveReview& verdict) { collect({verdict}); });
}

void CoachActions::collect(std::vector<MoveReview> mistakes) {
    const bool isLoaded = match().state().mode != Match::Mode::Play; // and so may be anyone's
    const std::vector<NodeId> line = game().tree().mainLine();
    const auto& seats = match().state().lineup.players;
    const bool seated = seats[Color::White] || seats[Color::Black];
    std::erase_if(mistakes, [&](const MoveReview& mistake) {
        const auto ply = static_cast<std::size_t>(mistake.ply);
        if (isLoaded)
            return mistake.mover() != page().namedSide();
        return ply >= line.size() ||
               (seated && match().playerOf(line[ply]) != workspace().players.current().id);
    });
    // The live coach collects one at a time, and a review may follow.
    std::vector<Card> cards;
    for (const Card& card : cardsToPractise(mistakes)) {
        if (collected_.size() < mostCardsOfAGame)
            collected_.insert(card.position.key());
        if (collected_.contains(card.position.key()))
            cards.push_back(card);
    }
    workspace().actions.request(CollectCards{cards});
}

} // namespace sightline
