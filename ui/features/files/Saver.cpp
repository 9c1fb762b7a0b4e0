#include "ui/features/files/Saver.h"

#include "play/document/DocumentManager.h"
#include "play/document/Opening.h"
#include "ui/features/files/ReplacedFileActions.h"
#include "ui/kit/TaskBar.h"
#include "ui/shell/Requests.h"
#include "ui/shell/StudyTab.h"

#include <QFileInfo>

namespace sightline {

Saver::Subject::Subject(Document& held) : document(&held) {
    QObject::connect(
        &held, &Document::replaced, &held, [flag = replaced] { *flag = true; }, Qt::SingleShotConnection);
}

Saver::Saver(Workspace& shared) : Feature(shared) {
    using enum SaveOrder::Extent;
    const auto possible = [this] { return gameInFront(workspace()) != nullptr; };
    const auto amongOthers = [this] {
        return gameInFront(workspace()) != nullptr && gameInFront(workspace())->origin().amongOthers;
    };
    bind("save", {[this] { save(Subject(*gameInFront(workspace()))); }, possible});
    bind("saveAs", {[this] { saveAs(Subject(*gameInFront(workspace())), AllGames); }, possible});
    bind("saveAlone", {[this] { saveAs(Subject(*gameInFront(workspace())), ThisGame); }, amongOthers});
    const auto refresh = [this] { workspace().actions.ofWindow().refresh(); };
    connect(&shared.pages, &Pages::frontChanged, this, refresh);
    connect(&shared.documents, &DocumentManager::fileWritten, this, refresh);
    connect(&shared.documents, &DocumentManager::fileWritten, this, &Saver::findGamesIn);
    connect(&shared.documents, &DocumentManager::added, this,
            [this](const Document* document) { findGamesIn(document->origin().place.path); });
}

/// A study's tab follows its file by itself.
void Saver::findGamesIn(const QString& path) {
    const DocumentManager& documents = workspace().documents;
    for (int index = 0; index < documents.count(); ++index)
        if (Document& document = documents.at(index);
            document.origin().place.path == path && studyPathOf(document).isEmpty())
            document.findInFile();
}

void Saver::save(const Subject& subject) {
    if (subject.document->origin().kind == Origin::Kind::File)
        write(subject, {});
    else
        saveAs(subject, SaveOrder::Extent::AllGames);
}

void Saver::saveAs(const Subject& subject, SaveOrder::Extent extent) {
    const Origin origin = subject.document->origin();
    const bool fromFile = origin.kind == Origin::Kind::File;
    const QString name = fromFile ? QFileInfo(origin.place.path).fileName() : subject.document->title();
    const QString path = workspace().gamesToSave(name);
    if (path.isEmpty())
        return;
    if (fromFile && extent == SaveOrder::Extent::AllGames && QFileInfo::exists(path) &&
        QFileInfo(path) == QFileInfo(origin.place.path))
        return write(subject, {});
    const SaveOrder order{SaveOrder::Way::Replace, path, extent};
    if (QFileInfo(path).size() == 0)
        return write(subject, order);
    whenCounted(workspace(), this, path,
                [this, subject, order](std::size_t games) { askAboutExisting(subject, order, games); });
}

void Saver::askAboutExisting(const Subject& subject, SaveOrder order, std::size_t games) {
    const bool several = subject.isThere() && subject.document->origin().kind == Origin::Kind::Pasted &&
                         order.extent == SaveOrder::Extent::AllGames;
    const auto chosen = workspace().ask(
        existingFileQuestion(order.path, games),
        {several ? tr("Add the Pasted Games to It") : tr("Add This Game to It"), replaceAnswer(games)});
    if (!chosen)
        return;
    order.way = chosen == 0 ? SaveOrder::Way::Add : SaveOrder::Way::Replace;
    write(subject, std::move(order));
}

/// The game is read only now, after every question: it may have gone on meanwhile.
void Saver::write(const Subject& subject, SaveOrder order) {
    if (!subject.isThere())
        return workspace().report(tr("Nothing was saved, because that game has been closed."));
    order.progress = std::make_shared<Progress>();
    const QString path = order.path.isEmpty() ? subject.document->origin().place.path : order.path;
    workspace().tasks.watch(tr("Saving %1").arg(QFileInfo(path).fileName()), order.progress);
    subject.document->save(order, [this, alive = QPointer(this), subject, order](const SaveOutcome& outcome) {
        // Later, because the outcome may arrive while the window is waiting to close.
        if (alive)
            QMetaObject::invokeMethod(
                this, [this, subject, order, outcome] { answer(subject, order, outcome); },
                Qt::QueuedConnection);
    });
}

void Saver::answer(const Subject& subject, SaveOrder order, const SaveOutcome& outcome) {
    using enum FileError::Kind;
    workspace().tasks.forget(order.progress);
    if (!outcome.error)
        return announce(outcome);
    const QString name = QFileInfo(outcome.path).fileName();
    const FileError::Kind kind = outcome.error->kind;
    if (kind == Cancelled)
        return workspace().report(tr("Saving was cancelled. %1 is unchanged.").arg(name));
    if (kind == ChangedOnDisk && subject.isThere() && order.path.isEmpty())
        return askAboutConflict(subject, std::move(order), outcome);
    if (kind == Unencodable && subject.isThere())
        return askAboutLetter(subject, std::move(order), outcome);
    const QString cause = kind == Unencodable ? tr("Its encoding has no “%1”").arg(outcome.error->message)
                                              : outcome.error->message;
    workspace().report(tr("Cannot save %1: %2. Nothing is lost; try Save As.").arg(name, cause));
}

void Saver::askAboutConflict(const Subject& subject, SaveOrder order, const SaveOutcome& outcome) {
    QStringList answers{tr("Keep Both Versions"), tr("Save Elsewhere…")};
    if (outcome.rival)
        answers << tr("Overwrite the Other Version");
    const QString name = QFileInfo(outcome.path).fileName();
    QString question = tr("This game has been changed in “%1” since you opened it.");
    if (!QFileInfo::exists(outcome.path)) {
        question = tr("“%1” has been moved or deleted since you opened it.");
        answers.first() = tr("Save It There Again");
    } else if (subject.document->origin().isMissing && !outcome.rival) {
        question = tr("“%1” no longer holds this game as you opened it.");
        answers.first() = tr("Add It to the File");
    }
    const auto chosen = workspace().ask(question.arg(name), answers);
    if (!chosen)
        return;
    if (chosen == 1 && subject.isThere())
        return saveAs(subject, SaveOrder::Extent::ThisGame);
    order.way = chosen == 2 ? SaveOrder::Way::OverRival : SaveOrder::Way::KeepBoth;
    order.rival = chosen == 2 ? outcome.rival : std::nullopt;
    write(subject, std::move(order));
}

void Saver::askAboutLetter(const Subject& subject, SaveOrder order, const SaveOutcome& outcome) {
    const QString question =
        tr("The encoding of “%1” has no “%2”. Convert the file to Unicode (UTF-8)?\n\nIf names in it look wrong, do not convert it yet: first choose File ▸ Reopen with Encoding.")
            .arg(QFileInfo(outcome.path).fileName(), outcome.error->message);
    if (!workspace().ask(question, {tr("Convert and Save")}))
        return;
    order.convert = true;
    write(subject, std::move(order));
}

void Saver::announce(const SaveOutcome& outcome) {
    workspace().actions.request(RememberFile{outcome.path});
    const QString name = QFileInfo(outcome.path).fileName();
    if (outcome.keptDamagedOriginal)
        workspace().say(
            {tr("Saved as a new game at the end of %1. The damaged original is kept as it was.").arg(name),
             Message::Tone::Good});
    else
        workspace().say(savedMessage(workspace().actions, outcome.path, outcome.replaced));
}

} // namespace sightline
