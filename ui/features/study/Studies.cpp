#include "ui/features/study/Studies.h"

#include "data/players/Players.h"
#include "data/text/QtText.h"
#include "play/document/DocumentManager.h"
#include "play/document/PlayerFiles.h"
#include "teach/coach/MoveJudge.h"
#include "teach/puzzles/Worksheet.h"
#include "teach/study/HomeworkCourse.h"
#include "teach/study/NewChapters.h"
#include "ui/features/study/MarkbookPage.h"
#include "ui/features/study/PupilsDialog.h"
#include "ui/kit/TaskBar.h"
#include "ui/shell/Desk.h"
#include "ui/shell/PreviewDialog.h"
#include "ui/shell/Requests.h"
#include "ui/shell/StudyTab.h"
#include "ui/shell/Tabs.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QJsonArray>
#include <QMenu>

namespace sightline {
namespace {

/// On a player's desk: the homework that waits to be opened, each with its `path`.
constexpr auto givenHomeworkKey = "homework";

QString keyOfWriter(const QString& path) {
    return "writes " + path;
}

struct GrownStudy {
    Study study;
    /// The first of the chapters that were added.
    std::size_t entry;
};

/// A file that is not there is begun. One that is keeps all that it has.
Expected<GrownStudy, FileError> growStudy(const QString& path, const QString& folder,
                                          const std::vector<GameRecord>& chapters, Progress& progress) {
    const Encoding encoding = rememberedEncoding(path, folder);
    const bool isNew = QFileInfo(path).size() == 0;
    const auto before = isNew ? Study::begin(path) : readStudy(path, encoding, progress);
    if (!before)
        return before.error();
    const auto first = addChapters(*before, chapters, progress);
    if (!first)
        return first.error();
    auto after = readStudy(path, encoding, progress);
    if (!after)
        return after.error();
    const std::size_t entry = std::min(*first, after->entries.size() - 1);
    return GrownStudy{std::move(*after), entry};
}

} // namespace

Content contentOfChapter(const Study& study, std::size_t entry, QJsonObject view) {
    Content content = Content::ofFile(study.entries.at(entry).place, entry);
    view["bottom"] = content.view["bottom"];
    view[studyViewKey] = study.path;
    content.view = view;
    return content;
}

Studies::Studies(Workspace& shared, Play play)
    : Feature(shared), play_(std::move(play)),
      book_(std::make_shared<Stored<HomeworkBook>>(shared.players.currentFolder())) {
    bind("newStudy", {[this] { addTo({}, exerciseAt(Position::initial())); }});
    QMenu& targets = shared.actions.menu("addToStudy");
    connect(&targets, &QMenu::aboutToShow, this, [this, &targets] { listTargets(targets); });
    connect(book_.get(), &Store::changed, this, &Studies::workChanged);
    shared.actions.serve<TakeResults>([this](const TakeResults& request) {
        if (droppedResults_.isEmpty())
            QMetaObject::invokeMethod(this, &Studies::takeResults, Qt::QueuedConnection);
        droppedResults_ << request.path;
    });
    QMetaObject::invokeMethod(this, &Studies::openWhatWasGiven, Qt::QueuedConnection);
}

void Studies::openWhatWasGiven() {
    StoredDesk desk(workspace().players.currentFolder());
    desk.refresh();
    for (const QJsonValue given : desk.recall(givenHomeworkKey).toArray())
        workspace().actions.request(OpenPath{given["path"].toString()});
    desk.remember(givenHomeworkKey, QJsonValue::Undefined);
}

void Studies::give(const QString& path) {
    const Players& players = workspace().players;
    std::vector<Player> others = players.all();
    std::erase(others, players.current());
    if (others.empty())
        return workspace().report(
            tr("Nobody else plays on this computer yet. The + over your picture adds a player."));
    PupilsDialog dialog(others, &workspace().window);
    if (!workspace().prompts.run(dialog))
        return;
    noteAsWriter(path);
    QStringList given;
    for (const Player& pupil : dialog.chosen()) {
        if (!players.find(pupil.id)) // another window has deleted them meanwhile
            continue;
        StoredDesk desk(players.folderOf(pupil.id));
        desk.refresh();
        desk.remember(givenHomeworkKey, desk.recall(givenHomeworkKey).toArray()
                                            << QJsonObject{{"path", path}});
        given << pupil.label();
    }
    if (!given.empty())
        workspace().say({tr("Given to: %1.").arg(given.join(", ")), Message::Tone::Good});
}

void Studies::listTargets(QMenu& menu) {
    menu.clear();
    const DocumentManager& documents = workspace().documents;
    if (gameInFront(workspace()) == nullptr) {
        menu.addAction(tr("No game is in front"))->setEnabled(false);
        return;
    }
    const Game& game = documents.current()->match().game();
    const auto next = game.redoNode();
    const GameRecord position = next ? exerciseOnMove(game.record(), *next)
                                     : exerciseFrom(game.record(), game.cursor(), game.cursor());
    const GameRecord whole = chapterToRead(game.record());
    QStringList paths;
    for (int index = 0; index < documents.count(); ++index)
        if (const QString path = studyPathOf(documents.at(index)); !path.isEmpty() && !paths.contains(path))
            paths << path;
    for (const QString& path : paths << QString()) {
        const QString name = QFileInfo(path).completeBaseName().replace(u'&', "&&");
        menu.addSeparator();
        menu.addAction(path.isEmpty() ? tr("This Position, as an Exercise…")
                                      : tr("This Position, as an Exercise in %1").arg(name),
                       this, [this, path, position] { addTo(path, position); });
        menu.addAction(path.isEmpty() ? tr("This Game, to Read…") : tr("This Game, to Read in %1").arg(name),
                       this, [this, path, whole] { addTo(path, whole); });
    }
}

/// Without a path, the file is asked for.
void Studies::addTo(QString path, const GameRecord& chapter) {
    if (path.isEmpty())
        path = workspace().gamesToSave(tr("Homework"));
    if (path.isEmpty())
        return;
    const QString name = QFileInfo(path).fileName();
    const auto work = [path, chapter, folder = workspace().documents.folder()](Progress& progress) {
        return growStudy(path, folder, {chapter}, progress);
    };
    const auto open = [this, path, name](const Expected<GrownStudy, FileError>& grown) {
        if (!grown)
            return workspace().reportUnsaved(path, grown.error());
        DocumentManager& documents = workspace().documents;
        const Content content = contentOfChapter(grown->study, grown->entry,
                                                 {{studyUseKey, static_cast<int>(StudyUse::Written)}});
        workspace().tabs.showTab(documents.open(content, tabOfStudy(documents, grown->study.path)));
        emit documents.fileWritten(grown->study.path);
        workspace().actions.request(RememberFile{grown->study.path});
        workspace().say({tr("What you write here is saved in %1 as you go.").arg(name)});
    };
    workspace().tasks.run(this, tr("Saving %1").arg(name), work, open);
}

const std::shared_ptr<MoveJudge>& Studies::judge() {
    if (!judge_)
        judge_ = std::make_shared<MoveJudge>(workspace().engines);
    return judge_;
}

std::vector<std::optional<Work>> Studies::ownWork(const Study& study) const {
    const HandIn* own = (*book_)->ownFor(study.key);
    return own != nullptr ? own->workOn(study) : std::vector<std::optional<Work>>(study.exercises.size());
}

void Studies::solve(const Shared& study) {
    const auto record = [book = book_, study](std::size_t number, const Work& sitting) {
        book->change([key = study->key, exercises = exerciseKeysOf(*study), number, sitting,
                      id = uniqueFileName()](HomeworkBook& stored) {
            stored.record(key, exercises, number, sitting, id);
        });
    };
    play_(std::make_unique<HomeworkCourse>(study, ownWork(*study), judge(), record));
}

bool Studies::agreesToSeeAnswers(const Shared& study) {
    const std::vector<std::optional<Work>> works = ownWork(*study);
    const auto isFinished = [](const std::optional<Work>& work) { return work && work->isFinished(); };
    const bool isWriter =
        StoredDesk(workspace().players.currentFolder()).recall(keyOfWriter(study->path)).toBool();
    if (isWriter || (*book_)->ownFor(study->key) == nullptr || std::ranges::all_of(works, isFinished))
        return true;
    if (!workspace().ask(
            tr("If you look at the answers, the exercises that are left count as shown, and not as solved."),
            {tr("Show the Answers")}))
        return false;
    book_->change(
        [key = study->key, exercises = exerciseKeysOf(*study), id = uniqueFileName()](HomeworkBook& stored) {
            for (std::size_t number = 0; number < exercises.size(); ++number)
                stored.record(key, exercises, number, {.outcome = Work::Outcome::Shown}, id);
        });
    return true;
}

void Studies::noteAsWriter(const QString& path) {
    StoredDesk(workspace().players.currentFolder()).remember(keyOfWriter(path), true);
}

bool Studies::belongsToOthers(const QString& path) const {
    const Players& players = workspace().players;
    const auto isWriter = [&](const Player& player) {
        return StoredDesk(players.folderOf(player.id)).recall(keyOfWriter(path)).toBool();
    };
    return !isWriter(players.current()) && std::ranges::any_of(players.all(), isWriter);
}

/// Empty for Cancel.
QString Studies::pupilsName() {
    if (QString name = workspace().players.current().name; !name.isEmpty())
        return name;
    QInputDialog dialog(&workspace().window);
    dialog.setWindowTitle(tr("Hand In"));
    dialog.setLabelText(tr("Your name, so that your teacher knows whose work it is:"));
    StoredDesk desk(workspace().players.currentFolder());
    dialog.setTextValue(desk.recall("pupil").toString());
    if (!workspace().prompts.run(dialog))
        return {};
    QString typed = dialog.textValue().simplified().left(longestName);
    desk.remember("pupil", typed);
    return typed;
}

void Studies::handIn(const Shared& study) {
    const QString name = pupilsName();
    const HandIn* own = (*book_)->ownFor(study->key);
    if (name.isEmpty() || own == nullptr)
        return;
    HandIn signedWork = *own;
    signedWork.pupil = name;
    const QByteArray bytes = QByteArray::fromStdString(handInFile(signedWork, *study));
    deliver(workspace(), {study->title().left(longestName) + " - " + name, handInSuffix,
                          tr("Homework results (*.results)"), [bytes](Progress&) { return bytes; }});
}

void Studies::tryOut(const Shared& study, std::size_t entry) {
    const std::vector<Study::Problem>& exercises = study->exercises;
    if (exercises.empty())
        return workspace().report(tr("There is no exercise yet. Tick Exercise, and play its answer."));
    const auto found = std::ranges::lower_bound(exercises, entry, {}, &Study::Problem::entry);
    const auto first = static_cast<std::size_t>(found == exercises.end() ? 0 : found - exercises.begin());
    play_(std::make_unique<HomeworkCourse>(study, first, judge()));
}

void Studies::print(const Study& study, bool withAnswers) {
    Worksheet sheet{study.title().toStdString()};
    for (const Study::Problem& exercise : study.exercises) {
        sheet.tasks.push_back(WorksheetTask::of(exercise.chapter));
        if (!withAnswers)
            sheet.tasks.back().answer.clear();
    }
    if (sheet.tasks.empty())
        return workspace().report(tr("There is no exercise yet. Tick Exercise, and play its answer."));
    const auto unanswered = std::ranges::find_if(study.entries, &Study::Entry::lacksAnswer);
    const QString remark = unanswered == study.entries.end()
                               ? QString()
                               : tr("%1 is left out, since it has no answer.").arg(unanswered->name);
    offerWorksheet(workspace(), sheet, remark);
}

/// The players of this computer need hand nothing in.
std::vector<HandIn> Studies::allHandIns() const {
    std::vector<HandIn> all;
    const Players& players = workspace().players;
    for (const Player& player : players.all()) {
        const Stored<HomeworkBook> theirs(players.folderOf(player.id));
        theirs.refresh();
        for (const HandIn& own : player.id == players.current().id ? (*book_)->own : theirs->own) {
            all.push_back(own);
            all.back().pupil = player.label();
        }
    }
    all.insert(all.end(), (*book_)->received.begin(), (*book_)->received.end());
    return all;
}

void Studies::showResults(const Shared& study) {
    if (results_ == nullptr) {
        results_ = new MarkbookPage(workspace());
        connect(results_, &MarkbookPage::removalWanted, this, &Studies::removeResults);
    }
    // The row of someone who also plays here would stay.
    const std::vector<HandIn> all = allHandIns();
    QStringList received;
    for (const HandIn& handIn : (*book_)->received)
        if (std::ranges::count(all, handIn.id, &HandIn::id) == 1)
            received << handIn.id;
    results_->showMarks(study, Markbook::of(*study, all), received);
    workspace().pages.showPage(results_, "play");
}

void Studies::removeResults(const QString& id) {
    const auto found = std::ranges::find((*book_)->received, id, &HandIn::id);
    if (found == (*book_)->received.end())
        return;
    const auto restore = [this, removed = *found] {
        book_->change([removed](HomeworkBook& stored) { stored.receive(removed); });
        showResults(results_->study());
    };
    const QString pupil = found->pupil.left(longestName);
    book_->change([id](HomeworkBook& stored) {
        std::erase_if(stored.received, [&id](const HandIn& each) { return each.id == id; });
    });
    showResults(results_->study());
    workspace().say(
        {tr("The results of %1 are removed.").arg(pupil), Message::Tone::Plain, tr("Restore"), restore});
}

void Studies::takeResults() {
    const QStringList paths = std::exchange(droppedResults_, {});
    const bool onResults = results_ != nullptr && workspace().pages.front() == results_;
    const QString path = onResults ? results_->study()->path : studyPathOf(*workspace().documents.current());
    if (path.isEmpty())
        return workspace().report(tr("%1 holds a pupil's results. Open their study first, and drop it there.")
                                      .arg(QFileInfo(paths.front()).fileName()));
    const auto work = [path, paths, folder = workspace().documents.folder()](Progress& progress) {
        std::vector<Expected<HandIn, FileError>> read;
        for (const QString& each : paths)
            read.push_back(readHandIn(each));
        return std::pair(readStudy(path, rememberedEncoding(path, folder), progress), read);
    };
    const QString name = QFileInfo(path).fileName();
    workspace().tasks.run(this, tr("Reading %1").arg(name), work, [this, paths, path](const auto& found) {
        if (found.first)
            receive(std::make_shared<const Study>(*found.first), paths, found.second);
        else
            workspace().reportUnopened(path, found.first.error());
    });
}

void Studies::receive(const Shared& study, const QStringList& paths,
                      const std::vector<Expected<HandIn, FileError>>& read) {
    using Receipt = HomeworkBook::Receipt;
    QStringList pupils;
    QStringList refusals;
    for (qsizetype index = 0; const auto& handed : read) {
        const QString file = QFileInfo(paths[index++]).fileName();
        if (!handed) {
            refusals << tr("%1 is left out: %2.").arg(file, handed.error().message);
            continue;
        }
        const Receipt receipt = (*book_)->receiptFor(*handed, *study);
        if (receipt == Receipt::Foreign) {
            refusals << (handed->study.name.isEmpty()
                             ? tr("%1 is left out: it is for another study.").arg(file)
                             : tr("%1 is left out: it is for another study, %2.")
                                   .arg(file, handed->study.name.left(longestName)));
        } else if (receipt == Receipt::Repeated) {
            refusals << tr("%1 is left out: you have all of that already.").arg(file);
        } else {
            book_->change([work = *handed](HomeworkBook& stored) { stored.receive(work); });
            pupils << handed->pupil.left(longestName);
        }
    }
    showResults(study);
    results_->showReceipts(pupils, refusals);
}

} // namespace sightline
