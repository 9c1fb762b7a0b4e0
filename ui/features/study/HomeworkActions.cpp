#include "ui/features/study/HomeworkActions.h"

#include "chess/pgn/ChapterTags.h"
#include "ui/features/study/HomeworkCover.h"

namespace sightline {

HomeworkActions::HomeworkActions(Workspace& shared, GamePage& tab, OpenStudy& open, Studies& studies)
    : TabFeature(shared, tab), open_(open), studies_(studies) {
    connect(&open, &OpenStudy::changed, this, &HomeworkActions::updateCover);
    connect(&studies, &Studies::workChanged, this, &HomeworkActions::updateCover);
    bind("print", {[this, printGame = tab.handlers().find("print")->run] {
             if (!page().isCovered())
                 printGame();
             else if (open_.study())
                 studies_.print(*open_.study(), false);
         }});
    bind("worksheet", {[this] { offerWorksheet(); }});
    bindBehindCover();
    updateCover();
}

/// What would step through an answer, or give it out, waits until the answers are asked for.
void HomeworkActions::bindBehindCover() {
    for (const ActionId id : std::initializer_list<ActionId>{
             "undo", "redo", "first", "previous", "next", "last", "autoplay", "flip", "hint", "explain",
             "review", "guess", "copyGame", "copySheet", "exportGif"}) {
        const Handler* usual = page().handlers().find(id);
        if (usual == nullptr)
            continue;
        Handler guarded = *usual;
        guarded.possible = [this, possible = usual->possible] {
            return !page().isCovered() && (!possible || possible());
        };
        bind(id, guarded);
    }
}

void HomeworkActions::offerWorksheet() {
    if (open_.study() && !open_.study()->exercises.empty())
        open_.withWholeStudy([this] { studies_.print(*open_.study(), !page().isCovered()); });
    else
        workspace().actions.ofWindow().find("worksheet")->run();
}

void HomeworkActions::updateCover() {
    const bool isHomework =
        open_.study() ? !open_.study()->exercises.empty() : isGamebook(game().record().tags);
    if (open_.path().isEmpty())
        return page().setCover(nullptr);
    // A pupil must not read or change the file of a teacher who uses the same computer.
    const bool isOthers = studies_.belongsToOthers(open_.path());
    if (!isOthers && open_.use() == StudyUse::Written)
        studies_.noteAsWriter(open_.path());
    if (!isHomework || (!isOthers && open_.use() != StudyUse::Offered))
        return page().setCover(nullptr);
    if (cover_ == nullptr) {
        cover_ = new HomeworkCover(&page());
        connect(cover_, &HomeworkCover::solvingWanted, this, [this] { studies_.solve(open_.study()); });
        connect(cover_, &HomeworkCover::handingInWanted, this,
                [this] { studies_.handIn(Studies::Shared(open_.study())); });
        connect(cover_, &HomeworkCover::printWanted, this, [this] { studies_.print(*open_.study(), false); });
        connect(cover_, &HomeworkCover::answersWanted, this, [this] {
            if (const QPointer alive(this);
                studies_.agreesToSeeAnswers(Studies::Shared(open_.study())) && alive)
                open_.setUse(StudyUse::Read);
        });
    }
    if (open_.study())
        cover_->showWork(*open_.study(), studies_.ownWork(*open_.study()));
    cover_->setOffersAnswers(!isOthers);
    page().setCover(cover_);
}

} // namespace sightline
