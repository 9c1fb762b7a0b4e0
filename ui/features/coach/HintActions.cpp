#include "ui/features/coach/HintActions.h"

#include "chess/rules/MoveGen.h"
#include "data/text/QtText.h"
#include "ui/kit/Voice.h"

namespace sightline {

HintActions::HintActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab), judge_(shared.engines) {
    bind("hint", {[this] { ask(); },
                  [this] {
                      return allowsTools() && match().acceptsMoves() &&
                             countLegalMoves(game().position()) > 0 &&
                             !match().state().machines[game().position().sideToMove()];
                  }});
    addButton("hint", Qt::ToolButtonTextBesideIcon,
              [this] { return match().onlyPerson() && game().record().result == Result::Unknown; });
    connect(&game(), &Game::cursorMoved, this, &HintActions::forget);
    connect(&judge_, &MoveJudge::startingSlowly, this,
            [this](const QString& notice) { messages().say({notice}); });
    const auto present = [this](Presentation& shown) {
        if (hints_)
            shown.board.marks.insert(shown.board.marks.end(), current().marks.begin(), current().marks.end());
    };
    area().addOverlay(present, OverlayRank::Hint, this);
}

void HintActions::ask() {
    if (presses_ == 0)
        judge_.suggest(game().tree(), game().cursor(), this, [this](const auto& found) { take(found); });
    presses_ = std::min(presses_ + 1, std::tuple_size_v<Hints>);
    show();
}

void HintActions::take(const Expected<Suggestion, QString>& found) {
    if (!found) {
        forget();
        return messages().sayProblem(found.error());
    }
    hints_ = found->hints;
    if (workspace().settings->simple) { // a child who cannot read gets the piece's ring with the idea
        (*hints_)[1].text.insert(0, hints_->front().text + ' ');
        presses_ = std::min(presses_ + 1, hints_->size());
    }
    match().noteHint();
    show();
}

void HintActions::show() {
    area().refresh();
    if (!hints_)
        return messages().say({tr("Looking for a good move…")});
    Message message{qt(current().text)};
    if (presses_ < hints_->size()) {
        message.offer = tr("Tell me more");
        message.accept = [this] { ask(); };
    }
    messages().say(message);
    if (presses_ < hints_->size())
        Voice::shared().say(tr("For more help, click the light bulb again."));
}

void HintActions::forget() {
    if (presses_ == 0)
        return;
    presses_ = 0;
    hints_.reset();
    judge_.cancel();
    area().refresh();
}

} // namespace sightline
