#include "ui/features/play/SideLineActions.h"

#include "chess/pgn/ChapterTags.h"
#include "data/text/QtText.h"
#include "play/game/SideLines.h"
#include "teach/coach/ReviewNotes.h"
#include "ui/kit/Widgets.h"

#include <QPushButton>

namespace sightline {

SideLineActions::SideLineActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    const auto goBack = [this] { game().goTo(*wayBack()); };
    QPushButton* button = pushButton(&tab, tr("Back to the game"), "undo", goBack);
    tab.addWidget(button, GamePage::Place::UnderSheet);
    const auto showButton = [this, button] {
        button->setVisible(wayBack() && !isGamebook(game().record().tags));
    };
    connect(&match(), &Match::changed, this, showButton);
    showButton();

    // The step itself stays as it is, so that holding the key down still runs through the game.
    Handler next = *tab.handlers().find("next");
    next.run = [this, step = next.run] {
        step();
        offerOtherLines();
    };
    bind("next", next);
    connect(&game(), &Game::cursorMoved, this, [this] {
        if (offer_)
            messages().withdraw(*offer_);
        offer_.reset();
    });
}

/// The live end of a game that is going on, or else where the side line left the game.
std::optional<NodeId> SideLineActions::wayBack() const {
    const auto line = outermostVariation(game().tree(), game().cursor());
    const bool goesOn = match().state().mode == Match::Mode::Play && !match().isOverAtHead();
    if (goesOn && (line || match().isLookingBack()))
        return match().state().head;
    return line ? std::optional(game().tree()[*line].parent) : std::nullopt;
}

void SideLineActions::offerOtherLines() {
    constexpr std::size_t mostOffered = 3;
    const GameTree& tree = game().tree();
    const NodeId taken = game().cursor();
    const auto label = [this, &tree](NodeId move) {
        return qt(numberedLabelOf(tree, move, workspace().settings->sheet.notation));
    };
    std::vector<Answer> lines;
    for (const NodeId other : tree[tree[taken].parent].children) {
        const bool folded = match().state().mode == Match::Mode::Play && isAbandonedTry(tree, other);
        // A review's better move is left for Try again to find.
        const bool isAnswer = startsBetterLine(tree[other].annotation);
        if (other != taken && !folded && !isAnswer && lines.size() < mostOffered)
            lines.push_back({label(other), [this, other] { game().goTo(other); }});
    }
    if (!lines.empty())
        offer_ =
            messages().ask(tr("Instead of %1 there is also (press ↓):").arg(label(taken)), std::move(lines));
}

} // namespace sightline
