#include "play/document/Autosave.h"

#include "data/storage/Backlog.h"
#include "data/storage/JsonStore.h"
#include "play/document/Locating.h"
#include "play/document/PlayerFiles.h"

#include <algorithm>
#include <cassert>

namespace sightline {
namespace {

/// Long enough for the keys of a note to be one write to My games.
constexpr std::chrono::milliseconds pauseBeforeCopy{1000};

std::pair<qint64, QDateTime> stampOfAutosave(const QString& path) {
    const QFileInfo file(path);
    return {file.size(), file.lastModified()};
}

} // namespace

Autosave::Autosave(Keeping& keeping, Snapshot snapshot, QString path)
    : keeping_(keeping), id_(path.isEmpty() ? uniqueFileName() : autosaveIdOf(path)), path_(std::move(path)),
      snapshot_(std::move(snapshot)), writeDue_(path_.isEmpty()), stamp_(stampOfAutosave(path_)) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, [this] {
        writeDue_ = writeDue_ || writeError_;
        urgency_ = std::max(urgency_, snapshot_.closed ? Urgency::Now : Urgency::IfCheap);
        advance();
    });
}

bool Autosave::isFromMyGames() const {
    const Origin& origin = snapshot_.origin;
    return origin.kind == Origin::Kind::File && !origin.isMissing && !snapshot_.played &&
           !snapshot_.fingerprint && keeping_.keepsAnything() &&
           origin.place.path == myGamesPath(keeping_.folder);
}

bool Autosave::hasCopies() const {
    return snapshot_.origin.kind == Origin::Kind::Pasted || isFromMyGames() ||
           (snapshot_.played && keeping_.keepsAnything());
}

void Autosave::noteEdit(bool annotation) {
    ++revision_;
    snapshot_.edited = true;
    snapshot_.annotated = snapshot_.annotated || annotation;
}

void Autosave::update(const Match& match) {
    const Game& game = match.game();
    snapshot_.cursor = game.cursor();
    snapshot_.lineEnd = game.endOfCurrentLine();
    snapshot_.state = match.stateToSave();
    if (snapshotRevision_ != revision_) {
        const bool wasFinished = isFinished(snapshot_, *snapshot_.record);
        snapshot_.played =
            snapshot_.played || (match.state().mode == Match::Mode::Play && !match.isExhibition());
        snapshot_.record = std::make_shared<const GameRecord>(game.record());
        snapshotRevision_ = revision_;
        ++snapshot_.edits;
        snapshot_.copyDue = hasCopies();
        if (!wasFinished && isFinished(snapshot_, *snapshot_.record))
            urgency_ = Urgency::Now;
        else if (snapshot_.copyDue)
            pause_.start(pauseBeforeCopy);
        planEntries();
    }
    writeDue_ = true;
    advance();
}

/// Noting where My games ends before adding to it lets a restart tell whether the adding was done.
void Autosave::planEntries() {
    if (!keeping_.keepsAnything() || !isFinished(snapshot_, *snapshot_.record))
        return;
    for (const QString& path : keeping_.myGamesOf(snapshot_.state.lineup))
        if (std::ranges::find(snapshot_.entries, path, &GamePlace::path) == snapshot_.entries.end())
            snapshot_.entries.push_back({.path = path, .offset = QFileInfo(path).size()});
}

void Autosave::setView(const QString& key, const QJsonValue& value) {
    snapshot_.view[key] = value;
}

void Autosave::save(SaveOrder order, std::function<void(const SaveOutcome&)> done) {
    saves_.push_back({std::move(order), std::move(done), snapshot_.record, snapshotRevision_});
    advance();
}

void Autosave::findInFile() {
    findingDue_ = snapshot_.origin.kind == Origin::Kind::File && !snapshot_.origin.place.text.empty();
    advance();
}

void Autosave::close() {
    snapshot_.closed = true;
    writeDue_ = true;
    hurry();
}

bool Autosave::canReopen() const {
    return snapshot_.closed && !putAway_ && !discarded_ && !isBlank(snapshot_, *snapshot_.record);
}

void Autosave::reopen() {
    assert(snapshot_.closed && !putAway_);
    snapshot_.closed = false;
    writeDue_ = true;
    advance();
}

void Autosave::discard() {
    assert(snapshot_.closed && !putAway_);
    discarded_ = true;
    advance();
}

void Autosave::lookAtFile() {
    if (path_.isEmpty() || writing_ || putAway_ || discarded_)
        return;
    if (const auto stamp = stampOfAutosave(path_); std::exchange(stamp_, stamp) == stamp)
        return;
    const auto found = readAutosave(path_, keeping_.folder);
    if (found && found->snapshot.edits >= snapshot_.edits)
        return;
    storedRevision_.reset();
    writeDue_ = true;
    snapshot_.copyDue = hasCopies(); // they may have gone the same way
    urgency_ = Urgency::Now;
    advance();
}

void Autosave::hurry() {
    lookAtFile();
    pause_.stop();
    writeDue_ = writeDue_ || writeError_;
    urgency_ = Urgency::Now;
    advance();
}

bool Autosave::holdsWork() const {
    return sightline::holdsWork(snapshot_, *snapshot_.record);
}

bool Autosave::isSafe() const {
    const bool onlyHere = holdsWork() || snapshot_.copyDue;
    const bool stored = !path_.isEmpty() && storedRevision_ == snapshotRevision_;
    return discarded_ || !writeError_ || stored || !onlyHere;
}

bool Autosave::hasWrittenSince(std::chrono::steady_clock::time_point time) const {
    return busy_ || fileWrittenAt_ > time;
}

/// Starts whatever is due and can start. Everything that ends comes back here.
void Autosave::advance() {
    if (putAway_)
        return;
    if (discarded_ || !keeping_.keepsAnything()) {
        writeDue_ = false;
        writtenRevision_ = snapshotRevision_;
    }
    if (!isUsingFile() && !saves_.empty())
        startSave();
    // A copy holds only what the autosave has been given, so that after a kill it is recognised.
    const bool copyable = !writing_ && writtenRevision_ == snapshotRevision_;
    if (!isUsingFile() && copyable && urgency_ != Urgency::Later) {
        if (snapshot_.copyDue && !discarded_)
            startCopy();
        urgency_ = Urgency::Later;
    }
    if (findingDue_ && !isUsingFile())
        startFinding();
    if (writeDue_ && !writing_)
        startWrite();
    const bool settled = !writing_ && !isUsingFile() && (discarded_ || (!writeError_ && !snapshot_.copyDue));
    if (snapshot_.closed && settled)
        putAway();
    noteTrouble();
}

void Autosave::noteTrouble() {
    std::optional<Trouble> trouble;
    if (writeError_ && !discarded_)
        trouble = {tr("Autosave is not working: %1.").arg(writeError_->message), !isSafe()};
    else if (copyProblem_ && snapshot_.copyDue && !discarded_)
        trouble = {*copyProblem_};
    Troubles::ofProgram().note(*this, trouble);
}

void Autosave::startWrite() {
    writeDue_ = false;
    writing_ = true;
    const QString target = keeping_.autosaves.ownPathOf(id_);
    keeping_.autosaveQueue.run(
        [snapshot = snapshot_, target, former = path_] {
            auto error = JsonStore(target, autosaveVersion).write(jsonOf(snapshot));
            if (!error && !former.isEmpty() && former != target)
                removeFile(former);
            return std::pair(error, stampOfAutosave(target));
        },
        this,
        [this, target, revision = snapshotRevision_](const auto& outcome) {
            const auto& [error, stamp] = outcome;
            writing_ = false;
            writeError_ = error;
            writtenRevision_ = revision;
            if (error) {
                pause_.start(pauseBeforeRetry);
            } else {
                path_ = target;
                stamp_ = stamp;
                storedRevision_ = revision;
            }
            advance();
        });
}

void Autosave::startCopy() {
    busy_ = true;
    const QString unfinished =
        keeping_.keepsAnything() ? unfinishedGamePath(keeping_.folder, id_) : QString();
    const CopyOrder order{unfinished, urgency_ == Urgency::IfCheap, keeping_.keepsAnything() && !writeError_,
                          isFromMyGames() || snapshot_.origin.kind == Origin::Kind::Pasted};
    keeping_.fileQueue.run(
        [snapshot = snapshot_, order] { return updateCopies(snapshot, order); }, this,
        [this, revision = snapshotRevision_](const CopyOutcome& outcome) { finishCopy(outcome, revision); });
}

void Autosave::finishCopy(const CopyOutcome& outcome, std::uint64_t revision) {
    busy_ = false;
    fileWrittenAt_ = std::chrono::steady_clock::now();
    // Entries may have been planned meanwhile, after these.
    std::ranges::copy(outcome.entries, snapshot_.entries.begin());
    snapshot_.origin = outcome.origin;
    snapshot_.copyDue = outcome.problem || outcome.postponed || revision != snapshotRevision_;
    if (isFromMyGames() && !snapshot_.copyDue && revision == revision_)
        snapshot_.edited = false;
    writeDue_ = writeDue_ || !snapshot_.copyDue || !outcome.written.empty();
    copyProblem_ = outcome.problem;
    if (outcome.problem)
        pause_.start(pauseBeforeRetry);
    advance();
    for (const QString& path : outcome.written)
        emit keeping_.fileWritten(path);
}

void Autosave::startSave() {
    busy_ = true;
    const WaitingSave save = std::move(saves_.front());
    saves_.pop_front();
    Snapshot snapshot = snapshot_;
    snapshot.record = save.record;
    keeping_.fileQueue.run([snapshot, order = save.order,
                            folder = keeping_.folder] { return saveSnapshot(snapshot, order, folder); },
                           this,
                           [this, revision = save.revision, done = save.done](const SaveOutcome& outcome) {
                               finishSave(outcome, revision);
                               done(outcome);
                           });
}

void Autosave::finishSave(const SaveOutcome& outcome, std::uint64_t revision) {
    busy_ = false;
    fileWrittenAt_ = std::chrono::steady_clock::now();
    if (!outcome.error) {
        snapshot_.origin = outcome.origin;
        snapshot_.fingerprint.reset();
        snapshot_.edited = revision != revision_;
        snapshot_.annotated = snapshot_.annotated && snapshot_.edited;
        snapshot_.copyDue = snapshot_.copyDue && hasCopies();
        writeDue_ = true;
    }
    advance();
    if (outcome.error)
        return;
    emit statusChanged();
    emit keeping_.fileWritten(outcome.path);
}

void Autosave::startFinding() {
    findingDue_ = false;
    finding_ = true;
    keeping_.fileQueue.run(
        [origin = snapshot_.origin, &progress = keeping_.searching] { return located(origin, progress); },
        this,
        [this](const Origin& found) {
            finding_ = false;
            const bool isNews = std::exchange(snapshot_.origin, found) != found;
            writeDue_ = writeDue_ || isNews;
            advance();
            if (isNews)
                emit statusChanged();
        });
}

void Autosave::putAway() {
    pause_.stop();
    if (!keeping_.keepsAnything())
        return;
    putAway_ = true;
    const bool worthless = discarded_ || isBlank(snapshot_, *snapshot_.record);
    keeping_.autosaveQueue.run(
        [worthless, from = path_, shelf = keeping_.autosaves.shelfFor(snapshot_), folder = keeping_.folder,
         unfinished = discarded_ ? unfinishedGamePath(keeping_.folder, id_) : QString()] {
            removeFile(unfinished);
            return worthless ? removeFile(from) : shelve(from, shelf, folder);
        },
        this,
        [this](const std::optional<FileError>& error) {
            putAway_ = !error; // otherwise it is safe where it is, and the next flush tries again
            emit keeping_.closedChanged();
        });
}

} // namespace sightline
