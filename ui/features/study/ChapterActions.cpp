#include "ui/features/study/ChapterActions.h"

#include "chess/notation/Names.h"
#include "chess/notation/Phrase.h"
#include "chess/pgn/ChapterTags.h"
#include "chess/pgn/PgnWriter.h"
#include "chess/pgn/Skeleton.h"
#include "data/storage/GameFile.h"
#include "data/text/QtText.h"
#include "play/document/DocumentManager.h"
#include "teach/study/NewChapters.h"
#include "ui/art/Icons.h"
#include "ui/features/study/ChapterForm.h"
#include "ui/features/study/ChapterList.h"
#include "ui/features/study/ChapterPicker.h"
#include "ui/features/study/HomeworkCover.h"
#include "ui/kit/TaskBar.h"
#include "ui/sheet/MoveSheet.h"
#include "ui/shell/Requests.h"
#include "ui/shell/StudyTab.h"
#include "ui/shell/Tabs.h"

#include <QFileInfo>
#include <QInputDialog>

#include <numeric>

namespace sightline {
namespace {

/// Long enough for the keys of a sentence to be one write.
constexpr std::chrono::milliseconds pauseBeforeSavingChapter{700};
/// As lichess allows.
constexpr qsizetype longestStudyName = 100;

/// The entry that has the chapter's text, as the tab last read or wrote it.
std::optional<std::size_t> entryWithText(const Study& study, const Origin& origin) {
    std::optional<std::size_t> found;
    for (std::size_t entry = 0; entry < study.entries.size(); ++entry)
        if (study.entries[entry].place.text == origin.place.text && (!found || entry == origin.index))
            found = entry;
    return found;
}

/// The study has an entry.
std::size_t entryShown(const Study& study, const Origin& origin) {
    return entryWithText(study, origin)
        .value_or(std::min(origin.index.value_or(0), study.entries.size() - 1));
}

std::vector<std::size_t> entriesInOrder(const Study& study) {
    std::vector<std::size_t> order(study.entries.size());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

FileError studyHasChanged() {
    return {FileError::Kind::ChangedOnDisk, qt(phrase("Another program has just changed it"))};
}

/// Each pointer is cleared first, because the actions are refreshed while a tool is half destroyed.
template <class... Parts>
void deleteStudyParts(QPointer<Parts>&... parts) {
    (delete std::exchange(parts, nullptr).data(), ...);
}

} // namespace

ChapterActions::ChapterActions(Workspace& shared, GamePage& tab, Studies& studies)
    : TabFeature(shared, tab), studies_(studies) {
    pause_.setSingleShot(true);
    pause_.setInterval(pauseBeforeSavingChapter);
    connect(&pause_, &QTimer::timeout, this, [this] { save(); });
    connect(&document(), &Document::statusChanged, this, &ChapterActions::followDocument);
    connect(&document(), &Document::replaced, this, &ChapterActions::showStudy);
    connect(&studies, &Studies::workChanged, this, &ChapterActions::updateCover);
    connect(&shared.documents, &DocumentManager::fileWritten, this, [this](const QString& written) {
        if (written == path_)
            reload();
    });
    bind("chapters", {.run = [this] { list_->setVisible(list_->isHidden()); },
                      .possible = [this] { return !list_.isNull(); },
                      .checked = [this] { return list_ && !list_->isHidden(); }});
    bind("setUp", {[this] {
             if (use() == StudyUse::Written && !path_.isEmpty())
                 addPosition();
             else
                 workspace().actions.ofWindow().find("setUp")->run();
         }});
    bind("print", {[this, printGame = tab.handlers().find("print")->run] {
             if (!page().isCovered())
                 printGame();
             else if (study_)
                 studies_.print(*study_, Printout::Target::Printer, false);
         }});
    bind("worksheet", {[this] { offerWorksheet(); }});
    bindBehindCover();
    area().addOverlay([this](Presentation& shown) { presentSkeleton(shown); }, OverlayRank::Status, this);
    connect(&document(), &Document::replaced, this, &ChapterActions::lookForSkeleton);
    followDocument();
    lookForSkeleton();
}

ChapterActions::~ChapterActions() {
    if (pause_.isActive())
        save();
    deleteStudyParts(cover_, cues_, form_, list_);
}

/// What would step through an answer, or give it out, waits until the answers are asked for.
void ChapterActions::bindBehindCover() {
    for (const ActionId id : std::initializer_list<ActionId>{
             "undo", "redo", "first", "previous", "next", "last", "autoplay", "flip", "hint", "explain",
             "review", "guess", "copyGame", "copySheet", "exportPdf", "exportGif"}) {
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

void ChapterActions::offerWorksheet() {
    const auto another = [&actions = workspace().actions] { actions.ofWindow().find("worksheet")->run(); };
    if (!study_ || study_->exercises.empty())
        return another();
    const QPointer alive(this);
    const auto chosen = workspace().ask(tr("Make a worksheet of the exercises in %1?").arg(study_->title()),
                                        {tr("Print…"), tr("Save as PDF…"), tr("Another Worksheet…")});
    if (!chosen || !alive)
        return;
    if (chosen == 2)
        return another();
    const Printout::Target target = chosen == 0 ? Printout::Target::Printer : Printout::Target::Pdf;
    withWholeStudy([this, target] { studies_.print(*study_, target, !page().isCovered()); });
}

void ChapterActions::followDocument() {
    if (const QString path = studyPathOf(document()); path != path_) {
        dropParts();
        path_ = path;
        if (!path_.isEmpty())
            buildParts();
        page().handlers().refresh();
    }
    const bool isDue = !path_.isEmpty() && use() == StudyUse::Written && document().isModified() &&
                       game().revision() != savedRevision_;
    if (isDue)
        pause_.start();
    else
        pause_.stop();
}

/// The game's record has the usual start in place of such a position, so nothing may be played or written.
void ChapterActions::lookForSkeleton() {
    const bool showedOne = skeleton_.has_value();
    skeleton_ = skeletonIn(document().origin().place.text);
    if (form_)
        form_->setEnabled(!skeleton_);
    if (showedOne || skeleton_) {
        area().setLocked(skeleton_.has_value());
        area().refresh();
    }
}

void ChapterActions::presentSkeleton(Presentation& shown) const {
    if (!skeleton_)
        return;
    shown.board = {.pieces = skeleton_->placement, .bottom = shown.board.bottom, .marks = shown.board.marks};
    shown.text =
        tr("This position is only to look at: %1.").arg(qt(describe(Position::from(*skeleton_).error())));
}

void ChapterActions::buildParts() {
    list_ = new ChapterList(&page());
    page().tools().add(list_, {Tool::Rank::Games, tr("Chapters"), icon("games")});
    connectList();
    list_->show();

    form_ = new ChapterForm(page());
    cues_ = new MoveCues(page());
    page().addWidget(form_, GamePage::Place::AboveSheet);
    page().addWidget(cues_, GamePage::Place::UnderSheet);
    const auto beginWriting = [this] { setUse(StudyUse::Written); };
    connect(form_, &ChapterForm::written, this, beginWriting);
    connect(cues_, &MoveCues::written, this, beginWriting);
    connect(form_, &ChapterForm::positionWanted, this, &ChapterActions::changePosition);
    reload();
    updateCover();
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
    connect(list_, &ChapterList::trialWanted, this, [this] {
        withWholeStudy([this] { studies_.tryOut(study_, entryShown(*study_, document().origin())); });
    });
    connect(list_, &ChapterList::homeworkWanted, this,
            [this] { withWholeStudy([this] { setUse(StudyUse::Offered); }); });
    connect(list_, &ChapterList::printWanted, this, [this](Printout::Target target) {
        withWholeStudy([this, target] { studies_.print(*study_, target, true); });
    });
    connect(list_, &ChapterList::resultsWanted, this,
            [this] { withWholeStudy([this] { studies_.showResults(study_); }); });
}

void ChapterActions::dropParts() {
    reading_.abandon();
    study_.reset();
    page().setCover(nullptr);
    page().sheet().setHidesIntroduction(false);
    deleteStudyParts(cover_, cues_, form_, list_);
}

void ChapterActions::reload() {
    const auto read = [path = path_, encoding = document().origin().place.encoding](Progress& progress) {
        return readStudy(path, encoding, progress);
    };
    reading_.run(read, [this](Expected<Study, FileError> found) {
        if (!found)
            return workspace().report(
                tr("Cannot open %1: %2.").arg(QFileInfo(path_).fileName(), found.error().message));
        if (found->entries.empty() || changesUnderWay_ > 0)
            return;
        study_ = std::make_shared<const Study>(std::move(*found));
        const Origin origin = document().origin();
        const bool isOutdated = !entryWithText(*study_, origin) && !document().isModified();
        if (isOutdated && workspace().documents.current() == &document())
            workspace().documents.replace(
                document(), contentOfChapter(*study_, entryShown(*study_, origin), document().view()));
        showStudy();
    });
}

void ChapterActions::showStudy() {
    if (study_ && list_)
        list_->showStudy(*study_, entryShown(*study_, document().origin()));
    updateCover();
}

/// A chapter that was asked for by its number is not covered.
StudyUse ChapterActions::use() const {
    const StudyUse usual = document().origin().index > 0U ? StudyUse::Read : StudyUse::Offered;
    return static_cast<StudyUse>(document().view().value(studyUseKey).toInt(static_cast<int>(usual)));
}

void ChapterActions::setUse(StudyUse wanted) {
    document().setView(studyUseKey, static_cast<int>(wanted));
    document().setView(studyViewKey, path_);
    updateCover();
}

void ChapterActions::updateCover() {
    const bool isHomework = study_ ? !study_->exercises.empty() : isGamebook(game().record().tags);
    if (path_.isEmpty() || use() != StudyUse::Offered || !isHomework)
        return page().setCover(nullptr);
    if (!cover_) {
        cover_ = new HomeworkCover(&page());
        connect(cover_, &HomeworkCover::solvingWanted, this, [this] { studies_.solve(study_); });
        connect(cover_, &HomeworkCover::handingInWanted, this,
                [this] { studies_.handIn(Studies::Shared(study_)); });
        connect(cover_, &HomeworkCover::printWanted, this,
                [this] { studies_.print(*study_, Printout::Target::Printer, false); });
        connect(cover_, &HomeworkCover::answersWanted, this, [this] { setUse(StudyUse::Read); });
    }
    if (study_)
        cover_->showWork(*study_, studies_.ownWork(*study_));
    page().setCover(cover_);
}

void ChapterActions::save(const std::function<void()>& then) {
    pause_.stop();
    savedRevision_ = game().revision();
    const auto answer = [this, then](const SaveOutcome& outcome) {
        const QString name = QFileInfo(outcome.path).fileName();
        if (!outcome.error && then)
            then();
        if (!outcome.error)
            return;
        showStudy();
        messages().say({tr("This chapter could not be saved in %1. Nothing is lost.").arg(name),
                        Message::Tone::Problem, tr("Save…"), [this] { workspace().actions.trigger("save"); },
                        outcome.error->message});
    };
    document().save({}, [alive = QPointer(this), answer](const SaveOutcome& outcome) {
        // Later, because the outcome may arrive while the window is waiting to close.
        if (alive)
            QMetaObject::invokeMethod(
                alive, [answer, outcome] { answer(outcome); }, Qt::QueuedConnection);
    });
}

/// Moves that a reader has only tried must not go into the file unasked.
void ChapterActions::whenSaved(const std::function<void()>& then) {
    if (question_)
        messages().withdraw(*question_);
    if (!document().isModified())
        return then();
    if (use() == StudyUse::Written)
        return save(then);
    showStudy();
    const auto keep = [this, then] {
        setUse(StudyUse::Written);
        save(then);
    };
    const auto drop = [this, then] {
        const Origin origin = document().origin();
        Content asSaved = Content::ofFile(origin.place, origin.index.value_or(0));
        asSaved.view = document().view();
        workspace().documents.replace(document(), std::move(asSaved));
        then();
    };
    messages().say({});
    question_ = messages().ask(tr("You have changed this chapter."),
                               {{tr("Save"), keep}, {tr("Don't Save"), drop}, {tr("Cancel"), {}}});
}

void ChapterActions::change(const Change& work, const Then& then) {
    using Changed = Expected<std::pair<Study, Outcome>, FileError>;
    const auto finish = [this, then](const QString& path, Changed changed) {
        --changesUnderWay_;
        if (path != path_)
            return;
        if (!changed) {
            reload();
            if (changed.error().kind != FileError::Kind::Cancelled)
                workspace().report(
                    tr("Cannot change %1: %2.").arg(QFileInfo(path).fileName(), changed.error().message));
            return;
        }
        study_ = std::make_shared<const Study>(std::move(changed->first));
        const Outcome& outcome = changed->second;
        if (outcome.entry)
            workspace().documents.replace(document(),
                                          contentOfChapter(*study_, *outcome.entry, document().view()));
        showStudy();
        emit workspace().documents.fileWritten(path);
        if (then)
            then(outcome);
    };
    whenSaved([this, work, finish] {
        const auto run = [work, origin = document().origin()](Progress& progress) -> Changed {
            const auto before = readStudy(origin.place.path, origin.place.encoding, progress);
            if (!before || before->entries.empty())
                return before ? studyHasChanged() : before.error();
            const auto outcome = work(*before, entryShown(*before, origin), progress);
            if (!outcome)
                return outcome.error();
            auto after = readStudy(origin.place.path, origin.place.encoding, progress);
            if (!after || after->entries.size() <= outcome->entry.value_or(0))
                return after ? studyHasChanged() : after.error();
            return std::pair(std::move(*after), *outcome);
        };
        ++changesUnderWay_;
        workspace().tasks.run(this, tr("Reading %1").arg(QFileInfo(path_).fileName()), run,
                              [finish, path = path_](Changed changed) { finish(path, std::move(changed)); });
    });
}

void ChapterActions::withWholeStudy(const std::function<void()>& then) {
    change([](const Study&, std::size_t, Progress&) { return Outcome(); },
           [then](const Outcome&) { then(); });
}

void ChapterActions::goToChapter(std::size_t entry) {
    setUse(std::max(use(), StudyUse::Read));
    change([entry](const Study&, std::size_t, Progress&) { return Outcome{entry}; });
}

void ChapterActions::add(const std::vector<GameRecord>& chapters) {
    const auto work = [chapters](const Study& study, std::size_t,
                                 Progress& progress) -> Expected<Outcome, FileError> {
        const auto first = addChapters(study, chapters, progress);
        if (!first)
            return first.error();
        return Outcome{*first};
    };
    change(work, [this](const Outcome&) {
        setUse(StudyUse::Written);
        form_->invite();
    });
}

void ChapterActions::addPosition() {
    const auto take = [alive = QPointer(this)](const Position& position) {
        if (!alive || alive->path_.isEmpty())
            return;
        alive->workspace().tabs.showTab(alive->document());
        alive->add({exerciseAt(position)});
    };
    workspace().actions.request(EditPosition{game().position().setup(), take});
}

void ChapterActions::changePosition() {
    const auto take = [this, alive = QPointer(this)](const Position& position) {
        if (!alive || path_.isEmpty())
            return;
        workspace().tabs.showTab(document());
        if (position.key() == game().tree().start().key())
            return;
        setUse(StudyUse::Written);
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
        change(work, [this](const Outcome& outcome) {
            form_->invite();
            if (outcome.replaced)
                messages().say({tr("The moves that do not fit the new position are gone."),
                                Message::Tone::Plain, tr("Restore"),
                                [this, outcome] { restore(*outcome.replaced, *outcome.entry); }});
        });
    };
    workspace().actions.request(EditPosition{game().tree().start().setup(), take});
}

void ChapterActions::move(std::size_t from, std::size_t to) {
    const auto work = [from, to, count = study_->entries.size(), folder = workspace().documents.folder()](
                          const Study& study, std::size_t,
                          Progress& progress) -> Expected<Outcome, FileError> {
        if (study.entries.size() != count)
            return studyHasChanged();
        std::vector<std::size_t> order = entriesInOrder(study);
        std::erase(order, from);
        order.insert(order.begin() + static_cast<std::ptrdiff_t>(to), from);
        if (const auto arranged = arrangeChapters(study, order, folder, progress); !arranged)
            return arranged.error();
        return Outcome{to};
    };
    setUse(std::max(use(), StudyUse::Read));
    change(work, [this](const Outcome&) { setUse(StudyUse::Written); });
}

void ChapterActions::rename() {
    const QPointer alive(this);
    QInputDialog dialog(&workspace().window);
    dialog.setWindowTitle(tr("Rename the study"));
    dialog.setLabelText(tr("The name that your pupils see:"));
    dialog.setTextValue(study_->title());
    if (!workspace().prompts.run(dialog) || !alive || dialog.textValue().simplified().isEmpty())
        return;
    setUse(std::max(use(), StudyUse::Read));
    change([name = dialog.textValue().simplified().left(longestStudyName)](
               const Study& study, std::size_t shown, Progress& progress) -> Expected<Outcome, FileError> {
        if (const auto error = renameStudy(study, name, progress))
            return *error;
        return Outcome{shown};
    });
}

void ChapterActions::remove() {
    const std::size_t entry = entryShown(*study_, document().origin());
    const auto work = [count = study_->entries.size(), folder = workspace().documents.folder()](
                          const Study& study, std::size_t shown,
                          Progress& progress) -> Expected<Outcome, FileError> {
        if (study.entries.size() != count || count < 2)
            return studyHasChanged();
        std::vector<std::size_t> order = entriesInOrder(study);
        std::erase(order, shown);
        const auto arranged = arrangeChapters(study, order, folder, progress);
        if (!arranged)
            return arranged.error();
        return Outcome{std::min(shown, order.size() - 1), *arranged};
    };
    setUse(std::max(use(), StudyUse::Read));
    change(work, [this, entry, name = study_->entries[entry].name](const Outcome& outcome) {
        setUse(StudyUse::Written);
        messages().say({tr("Deleted the chapter %1.").arg(name), Message::Tone::Plain, tr("Restore"),
                        [this, entry, old = *outcome.replaced] { restore(old, entry); }});
    });
}

void ChapterActions::restore(const ReplacedFile& file, std::size_t entry) {
    change([file, entry, folder = workspace().documents.folder()](
               const Study&, std::size_t, Progress& progress) -> Expected<Outcome, FileError> {
        if (const auto error = restoreReplacedFile(file, folder, progress))
            return *error;
        return Outcome{entry};
    });
}

} // namespace sightline
