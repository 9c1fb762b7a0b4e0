#include "ui/features/study/OpenStudy.h"

#include "play/document/DocumentManager.h"
#include "ui/kit/TaskBar.h"
#include "ui/shell/StudyTab.h"

#include <QFileInfo>

namespace sightline {
namespace {

/// Long enough for the keys of a sentence to be one write.
constexpr std::chrono::milliseconds pauseBeforeSavingChapter{700};
constexpr std::chrono::seconds pauseAfterFailedSave{5};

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

} // namespace

OpenStudy::OpenStudy(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    pause_.setSingleShot(true);
    pause_.setInterval(pauseBeforeSavingChapter);
    connect(&pause_, &QTimer::timeout, this, [this] { save(); });
    retry_.setSingleShot(true);
    retry_.setInterval(pauseAfterFailedSave);
    connect(&retry_, &QTimer::timeout, this, [this] {
        savedRevision_.reset();
        followDocument();
    });
    connect(&document(), &Document::statusChanged, this, &OpenStudy::followDocument);
    connect(&document(), &Document::replaced, this, &OpenStudy::changed);
    connect(&shared.documents, &DocumentManager::fileWritten, this, [this](const QString& written) {
        if (written == path_)
            reload();
    });
    followDocument();
}

OpenStudy::~OpenStudy() {
    if (pause_.isActive() || (retry_.isActive() && document().isModified()))
        save();
}

std::size_t OpenStudy::shown() const {
    return entryShown(*study_, document().origin());
}

void OpenStudy::followDocument() {
    if (const QString path = studyPathOf(document()); path != path_) {
        reading_.abandon();
        study_.reset();
        path_ = path;
        if (!path_.isEmpty())
            reload();
        emit pathChanged();
        emit changed();
        page().handlers().refresh();
    }
    const bool isDue = !path_.isEmpty() && use() == StudyUse::Written && document().isModified() &&
                       game().revision() != savedRevision_;
    if (isDue)
        pause_.start();
    else
        pause_.stop();
}

void OpenStudy::reload() {
    const auto read = [path = path_, encoding = document().origin().place.encoding](Progress& progress) {
        return readStudy(path, encoding, progress);
    };
    reading_.run(read, [this](Expected<Study, FileError> found) {
        if (!found)
            return workspace().reportUnopened(path_, found.error());
        if (found->entries.empty() || changesUnderWay_ > 0)
            return;
        study_ = std::make_shared<const Study>(std::move(*found));
        const Origin origin = document().origin();
        const bool isOutdated = !entryWithText(*study_, origin) && !document().isModified();
        if (isOutdated && workspace().documents.current() == &document())
            workspace().documents.replace(
                document(), contentOfChapter(*study_, entryShown(*study_, origin), document().view()));
        emit changed();
    });
}

/// A chapter that was asked for by its number is not covered.
StudyUse OpenStudy::use() const {
    const StudyUse usual = document().origin().index > 0U ? StudyUse::Read : StudyUse::Offered;
    return static_cast<StudyUse>(document().view().value(studyUseKey).toInt(static_cast<int>(usual)));
}

void OpenStudy::setUse(StudyUse wanted) {
    document().setView(studyUseKey, static_cast<int>(wanted));
    document().setView(studyViewKey, path_);
    emit changed();
}

void OpenStudy::save(const std::function<void()>& then) {
    pause_.stop();
    savedRevision_ = game().revision();
    const auto answer = [this, then](const SaveOutcome& outcome) {
        const QString name = QFileInfo(outcome.path).fileName();
        const QString failure = tr("This chapter could not be saved in %1. Nothing is lost.").arg(name);
        if (!outcome.error) {
            if (messages().text() == failure)
                messages().say({});
            if (then)
                then();
            return;
        }
        emit changed();
        if (outcome.error->kind == FileError::Kind::Unwritable ||
            outcome.error->kind == FileError::Kind::Busy)
            retry_.start();
        if (messages().text() != failure)
            messages().say({failure, Message::Tone::Problem, tr("Save…"),
                            [this] { workspace().actions.trigger("save"); }, outcome.error->message});
    };
    document().save({}, [alive = QPointer(this), answer](const SaveOutcome& outcome) {
        // Later, because the outcome may arrive while the window is waiting to close.
        if (alive)
            QMetaObject::invokeMethod(
                alive, [answer, outcome] { answer(outcome); }, Qt::QueuedConnection);
    });
}

/// Moves that a reader has only tried must not go into the file unasked.
void OpenStudy::whenSaved(const std::function<void()>& then) {
    if (question_)
        messages().withdraw(*question_);
    if (!document().isModified())
        return then();
    if (use() == StudyUse::Written)
        return save(then);
    emit changed();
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

void OpenStudy::change(const Change& work, const Then& then) {
    using Changed = Expected<std::pair<Study, Outcome>, FileError>;
    const auto finish = [this, then](const QString& path, Changed done) {
        --changesUnderWay_;
        if (path != path_)
            return;
        if (!done) {
            reload();
            if (done.error().kind != FileError::Kind::Cancelled)
                workspace().report(
                    tr("Cannot change %1: %2.").arg(QFileInfo(path).fileName(), done.error().message));
            return;
        }
        study_ = std::make_shared<const Study>(std::move(done->first));
        const Outcome& outcome = done->second;
        if (outcome.entry)
            workspace().documents.replace(document(),
                                          contentOfChapter(*study_, *outcome.entry, document().view()));
        emit changed();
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
                              [finish, path = path_](Changed done) { finish(path, std::move(done)); });
    });
}

void OpenStudy::withWholeStudy(const std::function<void()>& then) {
    change([](const Study&, std::size_t, Progress&) { return Outcome(); },
           [then](const Outcome&) { then(); });
}

} // namespace sightline
