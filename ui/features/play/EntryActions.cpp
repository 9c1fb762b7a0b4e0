#include "ui/features/play/EntryActions.h"

#include "data/famous/Openings.h"
#include "data/text/QtText.h"
#include "play/game/Replacement.h"

namespace sightline {

EntryActions::EntryActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    bind("replaceMove", {[this] { askForReplacement(); }, [this] { return canReplace(); }});
    addButton("tags", Qt::ToolButtonTextBesideIcon, [this] { return match().state().entering; });
    connect(&game(), &Game::cursorMoved, this, &EntryActions::stopAsking);
    connect(&game(), &Game::loaded, this, [this] { openingCode_.clear(); });
    connect(&match(), &Match::moveMade, this, &EntryActions::fillInOpening);
    connect(&game(), &Game::linesChanged, this, &EntryActions::fillInOpening, Qt::QueuedConnection);
}

bool EntryActions::canReplace() const {
    return game().cursor() != NodeId::Root && !match().ownSide() && !match().isExhibition();
}

QString EntryActions::labelOf(NodeId move) const {
    return qt(numberedLabelOf(game().tree(), move, workspace().settings->sheet.notation));
}

void EntryActions::askForReplacement() {
    const NodeId old = game().cursor();
    game().undo();
    page().divertMoves([this, old](Move move) { replace(old, move); });
    question_ = messages().ask(tr("Play the right move in place of %1.").arg(labelOf(old)),
                               {{tr("Cancel"), [this, old] { game().goTo(old); }}});
}

void EntryActions::stopAsking() {
    if (!question_)
        return;
    messages().withdraw(*question_);
    question_.reset();
    page().divertMoves({});
}

void EntryActions::replace(NodeId old, Move move) {
    game().goTo(old);
    Replacement made{};
    game().edit(Game::Edit::Replacement, [&] {
        game().editTree([&](GameTree& tree) { made = replaceMove(tree, old, move); });
        game().goTo(made.firstLost ? game().tree().endOfLine(made.move) : made.move);
        fillInOpening();
    });
    if (made.firstLost)
        messages().sayProblem(
            tr("The game now stops before %1, which is no longer legal. The old line is kept as a variation.")
                .arg(labelOf(*made.firstLost)));
    else
        messages().say({tr("Replaced. The later moves are all kept."), Message::Tone::Good});
}

void EntryActions::fillInOpening() {
    const GameRecord& record = game().record();
    const std::string_view given = record.tags.value("ECO");
    if (!match().state().entering || (!given.empty() && given != openingCode_))
        return;
    const Opening* opening = Openings::installed().of(record.tree, record.tree.endOfLine(NodeId::Root));
    openingCode_ = opening != nullptr ? opening->code.toStdString() : std::string();
    Tags tags = record.tags;
    tags.set("ECO", openingCode_);
    game().setHeader(std::move(tags), record.result);
}

} // namespace sightline
