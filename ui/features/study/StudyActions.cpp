#include "ui/features/study/StudyActions.h"

#include "library/QtText.h"
#include "record/Comment.h"
#include "ui/features/study/NotesPanel.h"
#include "ui/features/study/TagsDialog.h"
#include "ui/sheet/MoveSheet.h"
#include "ui/sheet/PlayerCard.h"

namespace sightline {

StudyActions::StudyActions(Workspace& shared, QMenu& menu) : ActionGroup(shared) {
    notes_ = addForGame(menu, {"notes", tr("Write &Notes"), {Qt::CTRL | Qt::Key_M}, "note"},
                        [this] { showNotes(notes_->isChecked()); });
    notes_->setCheckable(true);
    addButton(notes_, Qt::ToolButtonIconOnly, [this] { return !match().isRefereed(); });
    addGlyphs(*menu.addMenu(tr("Judge the &Move")), {{Nag::Brilliant, tr("Brilliant")},
                                                     {Nag::Good, tr("Good")},
                                                     {Nag::Interesting, tr("Interesting")},
                                                     {Nag::Dubious, tr("Dubious")},
                                                     {Nag::Mistake, tr("Mistake")},
                                                     {Nag::Blunder, tr("Blunder")}});
    addGlyphs(*menu.addMenu(tr("Judge the P&osition")),
              {{Nag::WhiteWinning, tr("White is winning")},
               {Nag::WhiteBetter, tr("White is better")},
               {Nag::WhiteSlightlyBetter, tr("White is slightly better")},
               {Nag::Equal, tr("Equal")},
               {Nag::Unclear, tr("Unclear")},
               {Nag::BlackSlightlyBetter, tr("Black is slightly better")},
               {Nag::BlackBetter, tr("Black is better")},
               {Nag::BlackWinning, tr("Black is winning")}});
    addForGame(
        menu, {"clearMarks", tr("&Clear Arrows and Circles")},
        [this] { setComment(withMarks(annotation().comment, {})); },
        [this] { return !marksOf(annotation().comment).empty(); });

    menu.addSeparator();
    addForGame(
        menu, {"promote", tr("&Promote Variation"), {Qt::CTRL | Qt::Key_Up}},
        [this] { game().promote(game().cursor()); },
        [this] { return game().tree().variationStart(game().cursor()).has_value(); });
    addForGame(
        menu, {"deleteVariation", tr("Delete &Variation")},
        [this] {
            game().goTo(*game().tree().variationStart(game().cursor()));
            deleteFromHere();
        },
        [this] { return game().tree().variationStart(game().cursor()).has_value(); });
    addForGame(
        menu, {"deleteFromHere", tr("&Delete from This Move")}, [this] { deleteFromHere(); },
        [this] { return game().cursor() != NodeId::Root; });
    addForGame(
        menu, {"restoreDeleted", tr("&Restore Deleted Moves")}, [this] { game().restoreDeleted(); },
        [this] { return game().hasDeleted(); });
    menu.addSeparator();
    QAction* tags = addForGame(menu, {"tags", tr("Players and De&tails…"), {Qt::CTRL | Qt::Key_I}},
                               [this] { editTags(); });

    // Both computers must end with the same record.
    for (QAction* action : findChildren<QAction*>())
        barInSharedGames(action);
    for (const PlayerCard* card : shared.gamePage.findChildren<PlayerCard*>())
        connect(card, &PlayerCard::clicked, tags, &QAction::trigger);
    connect(&shared.gamePage.sheet(), &MoveSheet::menuRequested, &menu,
            [&menu](QPoint point) { menu.popup(point); });
    connect(&shared.area().view().board(), &BoardScene::markDrawn, this, [this](Mark mark) {
        if (!match().isRefereed())
            setComment(withMarkToggled(annotation().comment, mark));
    });
}

void StudyActions::addGlyphs(QMenu& menu, const std::vector<std::pair<Nag, QString>>& glyphs) {
    for (const auto& [glyph, meaning] : glyphs) {
        const Nag nag = glyph;
        const QString sign = qt(signOf(nag));
        QAction* action = addForGame(
            menu, {"", meaning + u'\t' + sign}, [this, nag] { toggleGlyph(nag); },
            [this] { return game().cursor() != NodeId::Root; });
        action->setObjectName("glyph" + sign);
        action->setIconText(sign);
        action->setToolTip(meaning);
        action->setCheckable(true);
        connect(&match(), &Match::changed, action, [this, action, nag] {
            action->setChecked(std::count(annotation().nags.begin(), annotation().nags.end(), nag) > 0);
        });
        if (judgesMove(nag))
            moveGlyphs_ << action;
    }
}

/// A move has at most one judgement of itself, and one of its position.
void StudyActions::toggleGlyph(Nag nag) {
    Annotation edited = annotation();
    const bool present = std::count(edited.nags.begin(), edited.nags.end(), nag) > 0;
    std::erase_if(edited.nags, judgesMove(nag) ? judgesMove : judgesPosition);
    if (!present)
        edited.nags.insert(judgesMove(nag) ? edited.nags.begin() : edited.nags.end(), nag);
    game().annotate(game().cursor(), std::move(edited));
}

void StudyActions::setComment(std::string comment) {
    Annotation edited = annotation();
    edited.comment = std::move(comment);
    game().annotate(game().cursor(), std::move(edited));
}

void StudyActions::showNotes(bool shown) {
    GamePage& page = workspace().gamePage;
    if (notesPanel_ == nullptr) {
        notesPanel_ = new NotesPanel(game(), moveGlyphs_, &page);
        page.addPanel(notesPanel_, GamePage::Place::UnderSheet);
        connect(notesPanel_, &NotesPanel::left, &page, [&page] { page.setFocus(); });
    }
    notesPanel_->setVisible(shown);
    shown ? notesPanel_->setFocus() : page.setFocus();
}

void StudyActions::deleteFromHere() {
    const QString first =
        qt(numberedLabelOf(game().tree(), game().cursor(), workspace().settings->sheet.notation));
    game().deleteFrom(game().cursor());
    workspace().messages().say({tr("Deleted %1 and what followed it.").arg(first), Message::Tone::Plain,
                                tr("Restore"), [this] { game().restoreDeleted(); }});
}

void StudyActions::editTags() {
    TagsDialog dialog(game().record(), &workspace().window);
    if (workspace().prompts.run(dialog))
        match().editHeader(dialog.tags(), dialog.gameResult());
}

} // namespace sightline
