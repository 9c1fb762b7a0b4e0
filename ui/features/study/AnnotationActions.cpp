#include "ui/features/study/AnnotationActions.h"

#include "chess/pgn/Comment.h"
#include "data/famous/KeyMoments.h"
#include "data/players/Players.h"
#include "data/storage/Stored.h"
#include "data/text/QtText.h"
#include "ui/features/study/NotesPanel.h"
#include "ui/features/study/TagsDialog.h"
#include "ui/sheet/MoveSheet.h"

#include <QAction>
#include <QMenu>
#include <QPointer>

namespace sightline {
namespace {

Tags withTagChanges(Tags tags, const Tags& before, const Tags& after) {
    for (const Tags* named : {&before, &after})
        for (const Tag& tag : named->all())
            if (before.value(tag.name) != after.value(tag.name))
                tags.set(tag.name, after.value(tag.name));
    return tags;
}

} // namespace

AnnotationActions::AnnotationActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    bindGlyphs();
    bindVariations();
    bindNotes();
    bindEdit("clearMarks", {[this] { setComment(withMarks(annotation().comment, {})); },
                            [this] { return !marksOf(annotation().comment).empty(); }});
    bindEdit("diagramHere", {.run = [this] { toggleDiagram(); },
                             .possible = [this] { return game().cursor() != NodeId::Root; },
                             .checked = [this] { return asksForDiagram(annotation()); }});
    bindEdit("tags", {[this] { editTags(); }});
    connect(&tab, &GamePage::playerClicked, shared.actions["tags"], &QAction::trigger);
    connect(&tab.sheet(), &MoveSheet::menuRequested, this,
            [this](QPoint point) { workspace().actions.menu("thisMove").popup(point); });
    connect(&area().view().board(), &BoardScene::markDrawn, this, [this](Mark mark) {
        if (!match().isRefereed())
            game().toggleMark(mark);
    });
}

void AnnotationActions::bindEdit(ActionId id, Handler handler) {
    handler.possible = [this, possible = std::move(handler.possible)] {
        return !match().isRefereed() && (!possible || possible());
    };
    bind(id, std::move(handler));
}

void AnnotationActions::bindGlyphs() {
    constexpr std::pair<ActionId, Nag> glyphs[] = {{ActionId("glyph!!"), Nag::Brilliant},
                                                   {ActionId("glyph!"), Nag::Good},
                                                   {ActionId("glyph!?"), Nag::Interesting},
                                                   {ActionId("glyph?!"), Nag::Dubious},
                                                   {ActionId("glyph?"), Nag::Mistake},
                                                   {ActionId("glyph??"), Nag::Blunder},
                                                   {ActionId("glyph+−"), Nag::WhiteWinning},
                                                   {ActionId("glyph±"), Nag::WhiteBetter},
                                                   {ActionId("glyph⩲"), Nag::WhiteSlightlyBetter},
                                                   {ActionId("glyph="), Nag::Equal},
                                                   {ActionId("glyph∞"), Nag::Unclear},
                                                   {ActionId("glyph⩱"), Nag::BlackSlightlyBetter},
                                                   {ActionId("glyph∓"), Nag::BlackBetter},
                                                   {ActionId("glyph−+"), Nag::BlackWinning}};
    for (const auto& [id, glyph] : glyphs) {
        const Nag nag = glyph;
        bindEdit(id, {.run = [this, nag] { toggleGlyph(nag); },
                      .possible = [this] { return game().cursor() != NodeId::Root; },
                      .checked = [this, nag] { return std::ranges::count(annotation().nags, nag) > 0; }});
        if (judgesMove(nag))
            moveGlyphs_ << workspace().actions[id];
    }
}

void AnnotationActions::bindVariations() {
    const auto inVariation = [this] { return game().tree().variationStart(game().cursor()).has_value(); };
    const auto deleteVariation = [this] {
        game().goTo(*game().tree().variationStart(game().cursor()));
        deleteFromHere();
    };
    bindEdit("promote", {[this] { promote(); }, inVariation});
    for (const auto& [id, step] :
         {std::pair(ActionId("moveVariationUp"), -1), {ActionId("moveVariationDown"), 1}}) {
        const int down = step;
        bindEdit(id, {[this, down] { game().moveVariation(game().cursor(), down); },
                      [this, down] { return game().placeOfVariation(game().cursor(), down).has_value(); }});
    }
    bindEdit("deleteVariation", {deleteVariation, inVariation});
    bindEdit("deleteFromHere",
             {[this] { deleteFromHere(); }, [this] { return game().cursor() != NodeId::Root; }});
    bindEdit("restoreDeleted", {[this] { game().restoreDeleted(); }, [this] { return game().hasDeleted(); }});
}

void AnnotationActions::bindNotes() {
    bindTool("notes", Tool::Rank::Notes, [this] {
        notesPanel_ = new NotesPanel(game(), moveGlyphs_, &page());
        connect(notesPanel_, &NotesPanel::left, this, [this] { page().setFocus(); });
        return notesPanel_;
    });
    // Whoever opens the notes wants to write.
    Handler notes = *page().handlers().find("notes");
    notes.run = [this, toggle = notes.run] {
        toggle();
        if (notesPanel_->isVisible())
            notesPanel_->setFocus();
    };
    bind("notes", notes);
}

/// A move has at most one judgement of itself, and one of its position.
void AnnotationActions::toggleGlyph(Nag nag) {
    Annotation edited = annotation();
    const bool present = std::count(edited.nags.begin(), edited.nags.end(), nag) > 0;
    std::erase_if(edited.nags, judgesMove(nag) ? judgesMove : judgesPosition);
    if (!present)
        edited.nags.insert(judgesMove(nag) ? edited.nags.begin() : edited.nags.end(), nag);
    game().edit(Game::Edit::Note, [&] { game().annotate(game().cursor(), std::move(edited)); });
}

void AnnotationActions::toggleDiagram() {
    Annotation edited = annotation();
    const bool wanted = !asksForDiagram(edited);
    std::erase_if(edited.nags, [](Nag nag) { return asksForDiagram(nag); });
    edited.comment = tidyComment(qt(edited.comment).remove("[#]").toStdString());
    if (wanted)
        edited.nags.push_back(Nag::Diagram);
    game().edit(Game::Edit::Note, [&] { game().annotate(game().cursor(), std::move(edited)); });
    if (wanted)
        messages().say({tr("The handout will have a diagram here."), Message::Tone::Plain, tr("Preview"),
                        [this] { workspace().actions.trigger("print"); }});
}

void AnnotationActions::promote() {
    const NodeId start = *game().tree().variationStart(game().cursor());
    game().promote(game().cursor());
    if (game().tree().variationStart(start))
        return;
    const QString first = qt(numberedLabelOf(game().tree(), start, workspace().settings->sheet.notation));
    const auto takeBack = [this] {
        if (match().editToUndo() == Game::Edit::Promotion)
            match().undo();
    };
    messages().say({tr("%1 is the main line now.").arg(first), Message::Tone::Plain, tr("Undo"), takeBack});
}

void AnnotationActions::setComment(std::string comment) {
    Annotation edited = annotation();
    edited.comment = std::move(comment);
    game().edit(Game::Edit::Note, [&] { game().annotate(game().cursor(), std::move(edited)); });
}

void AnnotationActions::deleteFromHere() {
    const QString first =
        qt(numberedLabelOf(game().tree(), game().cursor(), workspace().settings->sheet.notation));
    game().deleteFrom(game().cursor());
    messages().say({tr("Deleted %1 and what followed it.").arg(first), Message::Tone::Plain, tr("Restore"),
                    [this] { game().restoreDeleted(); }});
}

void AnnotationActions::editTags() {
    const QPointer alive(this);
    const Tags shownTags = game().record().tags;
    const Result shownResult = game().record().result;
    Stored<UsedNames> names(workspace().players.currentFolder());
    TagsDialog dialog(game().record(), *names, &workspace().window);
    connect(&game(), &Game::loaded, &dialog, &QDialog::reject);
    if (!workspace().prompts.run(dialog) || !alive)
        return;
    names.change([used = dialog.usedNames()](UsedNames& all) { all.putInFront(used); });
    // The game has gone on meanwhile, so only what the user changed is taken.
    const GameRecord& now = game().record();
    match().editHeader(withTagChanges(now.tags, shownTags, dialog.tags()),
                       dialog.gameResult() == shownResult ? now.result : dialog.gameResult());
}

} // namespace sightline
