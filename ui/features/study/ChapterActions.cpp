#include "ui/features/study/ChapterActions.h"

#include "chess/pgn/PgnWriter.h"
#include "chess/pgn/Skeleton.h"
#include "data/storage/GameFile.h"
#include "play/document/DocumentManager.h"
#include "teach/study/NewChapters.h"
#include "ui/art/Icons.h"
#include "ui/features/study/ChapterForm.h"
#include "ui/features/study/ChapterList.h"
#include "ui/sheet/MoveSheet.h"
#include "ui/shell/Requests.h"
#include "ui/shell/Tabs.h"

#include <QInputDialog>

namespace sightline {
namespace {

/// As lichess allows.
constexpr qsizetype longestStudyName = 100;

/// Each pointer is cleared first, because the actions are refreshed while a tool is half destroyed.
template <class... Parts>
void deleteStudyParts(QPointer<Parts>&... parts) {
    (delete std::exchange(parts, nullptr).data(), ...);
}

} // namespace

ChapterActions::ChapterActions(Workspace& shared, GamePage& tab, OpenStudy& open, Studies& studies)
    : TabFeature(shared, tab), open_(open), studies_(studies) {
    connect(&open, &OpenStudy::pathChanged, this, &ChapterActions::buildParts);
    connect(&open, &OpenStudy::changed, this, &ChapterActions::showStudy);
    bind("chapters", {.run = [this] { list_->setVisible(list_->isHidden()); },
                      .possible = [this] { return !list_.isNull(); },
                      .checked = [this] { return list_ && !list_->isHidden(); }});
    bind("setUp", {[this] {
             if (open_.use() == StudyUse::Written && !open_.path().isEmpty())
                 addPosition();
             else
                 workspace().actions.ofWindow().find("setUp")->run();
         }});
    buildParts();
}

ChapterActions::~ChapterActions() {
    deleteStudyParts(cues_, form_, list_);
}

void ChapterActions::buildParts() {
    page().sheet().setHidesIntroduction(false);
    deleteStudyParts(cues_, form_, list_);
    if (open_.path().isEmpty())
        return;
    list_ = new ChapterList(&page());
    page().tools().add(list_, {Tool::Rank::Games, tr("Chapters"), icon("games")});
    connectList();
    list_->show();

    form_ = new ChapterForm(page());
    cues_ = new MoveCues(page());
    page().addWidget(form_, GamePage::Place::AboveSheet);
    page().addWidget(cues_, GamePage::Place::UnderSheet);
    const auto beginWriting = [this] { open_.setUse(StudyUse::Written); };
    connect(form_, &ChapterForm::written, this, beginWriting);
    connect(cues_, &MoveCues::written, this, beginWriting);
    connect(form_, &ChapterForm::positionWanted, this, &ChapterActions::changePosition);
    showStudy();
}

void ChapterActions::connectList() {
    connect(list_, &ChapterList::chosen, this, &ChapterActions::goToChapter);
    connect(list_, &ChapterList::moved, this, &ChapterActions::move);
    connect(list_, &ChapterList::removalWanted, this, &ChapterActions::remove);
    connect(list_, &ChapterList::renamingWanted, this, &ChapterActions::rename);
    connect(list_, &ChapterList::positionWanted, this, &ChapterActions::addPosition);
    connect(list_, &ChapterList::usualStartWanted, this, [this] { add({GameRecord()}); });
    connect(list_, &ChapterList::pickingWanted, this, [this](ChapterSource source) {
        const QPointer alive(this);
        ChapterPicker picker(workspace(), source);
        if (workspace().prompts.run(picker) && alive)
            add(picker.chosen());
    });
    connect(list_, &ChapterList::trialWanted, this,
            [this] { open_.withWholeStudy([this] { studies_.tryOut(open_.study(), open_.shown()); }); });
    connect(list_, &ChapterList::homeworkWanted, this,
            [this] { open_.withWholeStudy([this] { open_.setUse(StudyUse::Offered); }); });
    connect(list_, &ChapterList::givingWanted, this,
            [this] { open_.withWholeStudy([this] { studies_.give(open_.path()); }); });
    connect(list_, &ChapterList::printWanted, this,
            [this] { open_.withWholeStudy([this] { studies_.print(*open_.study(), true); }); });
    connect(list_, &ChapterList::resultsWanted, this,
            [this] { open_.withWholeStudy([this] { studies_.showResults(open_.study()); }); });
}

void ChapterActions::showStudy() {
    if (open_.study() && list_)
        list_->showStudy(*open_.study(), open_.shown());
    if (form_)
        form_->setEnabled(!skeletonIn(document().origin().place.text));
}

void ChapterActions::goToChapter(std::size_t entry) {
    open_.setUse(std::max(open_.use(), StudyUse::Read));
    open_.change([entry](const Study&, std::size_t, Progress&) { return Outcome{entry}; });
}

void ChapterActions::add(const std::vector<GameRecord>& chapters) {
    const auto work = [chapters](const Study& study, std::size_t,
                                 Progress& progress) -> Expected<Outcome, FileError> {
        const auto first = addChapters(study, chapters, progress);
        if (!first)
            return first.error();
        return Outcome{*first};
    };
    open_.change(work, [this](const Outcome&) {
        open_.setUse(StudyUse::Written);
        form_->focusEmptyQuestion();
    });
}

void ChapterActions::addPosition() {
    const auto take = [alive = QPointer(this)](const Position& position) {
        if (!alive || alive->open_.path().isEmpty())
            return;
        alive->workspace().tabs.showTab(alive->document());
        alive->add({exerciseAt(position)});
    };
    workspace().actions.request(EditPosition{game().tree().start().setup(), take});
}

void ChapterActions::changePosition() {
    const auto take = [this, alive = QPointer(this)](const Position& position) {
        if (!alive || open_.path().isEmpty())
            return;
        workspace().tabs.showTab(document());
        if (position.key() == game().tree().start().key())
            return;
        open_.setUse(StudyUse::Written);
        const GameRecord moved = withStart(game().record(), position);
        const bool losesMoves = moved.tree.size() < game().tree().size();
        const auto work = [pgn = pgnOf(moved), losesMoves, folder = workspace().documents.folder()](
                              const Study& study, std::size_t shown,
                              Progress& progress) -> Expected<Outcome, FileError> {
            Outcome outcome{shown};
            if (losesMoves) {
                const auto kept = keepReplacedFile(study.path, folder, progress);
                if (!kept)
                    return kept.error();
                outcome.replaced = *kept;
            }
            if (const auto put = putGame({study.entries[shown].place, pgn}, progress); !put)
                return put.error();
            return outcome;
        };
        open_.change(work, [this](const Outcome& outcome) {
            form_->focusEmptyQuestion();
            if (outcome.replaced)
                messages().say({tr("The moves that do not fit the new position are gone."),
                                Message::Tone::Plain, tr("Restore"),
                                [this, outcome] { restore(*outcome.replaced, *outcome.entry); }});
        });
    };
    workspace().actions.request(EditPosition{game().tree().start().setup(), take});
}

void ChapterActions::move(std::size_t from, std::size_t to) {
    const auto work =
        [from, to, count = open_.study()->entries.size(), folder = workspace().documents.folder()](
            const Study& study, std::size_t, Progress& progress) -> Expected<Outcome, FileError> {
        if (study.entries.size() != count)
            return studyHasChanged();
        std::vector<std::size_t> order = study.order();
        std::erase(order, from);
        order.insert(order.begin() + static_cast<std::ptrdiff_t>(to), from);
        if (const auto arranged = arrangeChapters(study, order, folder, progress); !arranged)
            return arranged.error();
        if (const auto error = renumberChapters(study, progress))
            return *error;
        return Outcome{to};
    };
    open_.setUse(std::max(open_.use(), StudyUse::Read));
    open_.change(work, [this](const Outcome&) { open_.setUse(StudyUse::Written); });
}

void ChapterActions::rename() {
    const QPointer alive(this);
    QInputDialog dialog(&workspace().window);
    dialog.setWindowTitle(tr("Rename the study"));
    dialog.setLabelText(tr("The name that your pupils see:"));
    dialog.setTextValue(open_.study()->title());
    if (!workspace().prompts.run(dialog) || !alive || dialog.textValue().simplified().isEmpty())
        return;
    open_.setUse(std::max(open_.use(), StudyUse::Read));
    open_.change(
        [name = dialog.textValue().simplified().left(longestStudyName)](
            const Study& study, std::size_t shown, Progress& progress) -> Expected<Outcome, FileError> {
            if (const auto error = renameStudy(study, name, progress))
                return *error;
            return Outcome{shown};
        });
}

void ChapterActions::remove() {
    const std::size_t entry = open_.shown();
    const auto work = [count = open_.study()->entries.size(), folder = workspace().documents.folder()](
                          const Study& study, std::size_t shown,
                          Progress& progress) -> Expected<Outcome, FileError> {
        if (study.entries.size() != count || count < 2)
            return studyHasChanged();
        std::vector<std::size_t> order = study.order();
        std::erase(order, shown);
        const auto arranged = arrangeChapters(study, order, folder, progress);
        if (!arranged)
            return arranged.error();
        if (const auto error = renumberChapters(study, progress))
            return *error;
        return Outcome{std::min(shown, order.size() - 1), *arranged};
    };
    open_.setUse(std::max(open_.use(), StudyUse::Read));
    open_.change(work, [this, entry, name = open_.study()->entries[entry].name](const Outcome& outcome) {
        open_.setUse(StudyUse::Written);
        messages().say({tr("Deleted the chapter %1.").arg(name), Message::Tone::Plain, tr("Restore"),
                        [this, entry, old = *outcome.replaced] { restore(old, entry); }});
    });
}

void ChapterActions::restore(const ReplacedFile& file, std::size_t entry) {
    open_.change([file, entry, folder = workspace().documents.folder()](
                     const Study&, std::size_t, Progress& progress) -> Expected<Outcome, FileError> {
        if (const auto error = restoreReplacedFile(file, folder, progress))
            return *error;
        return Outcome{entry};
    });
}

} // namespace sightline
