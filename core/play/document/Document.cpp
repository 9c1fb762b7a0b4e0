#include "play/document/Document.h"

#include "chess/pgn/ChapterTags.h"
#include "play/document/Autosave.h"

#include <QScopedValueRollback>

#include <cassert>

namespace sightline {

Document::Document(std::function<void(Document&)> startedAnew) {
    using namespace std::chrono_literals;
    // Long enough for the move to be painted first, and for a burst of keys to be one write.
    timer_.setInterval(30ms);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Document::handOver);

    const Game* game = &match_.game();
    connect(game, &Game::loaded, this, [this, startedAnew = std::move(startedAnew)] {
        loadedRevision_ = Game::Revision{static_cast<std::uint64_t>(match_.game().revision()) + 1};
        if (!loading_)
            startedAnew(*this);
    });
    connect(game, &Game::linesChanged, this, [this] { changingLines_ = true; });
    connect(game, &Game::recordChanged, this, &Document::noteRecordChange);
    connect(&match_, &Match::changed, this, &Document::schedule);
    connect(&match_.clock(), &Clock::ticked, this, [this] {
        if (std::chrono::abs(match_.clock().spent() - savedSpent_) > 5s)
            schedule();
    });
}

Document::~Document() {
    disconnect(&match_, nullptr, this, nullptr);
}

void Document::attach(std::shared_ptr<Autosave> autosave) {
    if (autosave_)
        disconnect(autosave_.get(), nullptr, this, nullptr);
    timer_.stop();
    autosave_ = std::move(autosave);
    connect(autosave_.get(), &Autosave::statusChanged, this, &Document::statusChanged);
}

void Document::load() {
    const Snapshot snapshot = autosave_->snapshot();
    savedSpent_ = snapshot.state.spent;
    const QScopedValueRollback guard(loading_, true);
    match_.resume(*snapshot.record, snapshot.cursor, snapshot.state);
    if (match_.game().endOfCurrentLine() != snapshot.lineEnd)
        match_.game().goTo(snapshot.cursor, snapshot.lineEnd);
}

void Document::noteRecordChange() {
    const bool annotation = !changingLines_;
    changingLines_ = false;
    if (match_.game().revision() == loadedRevision_)
        return;
    autosave_->noteEdit(annotation);
    if (!timer_.isActive())
        timer_.start();
    emit statusChanged();
}

void Document::schedule() {
    if (!loading_ && !timer_.isActive())
        timer_.start();
}

void Document::handOver() {
    timer_.stop();
    savedSpent_ = match_.clock().spent();
    autosave_->update(match_);
}

bool Document::isList() const {
    return autosave_->snapshot().kind == Content::Kind::List;
}

const Origin& Document::origin() const {
    return autosave_->snapshot().origin;
}

QString Document::title() const {
    Snapshot now = autosave_->snapshot();
    now.state = match_.state();
    if (autosave_->isFromMyGames() && hasPlayers(match_.game().record().tags))
        now.origin = {}; // the player never chose that file's name
    return titleOf(now, match_.game().record());
}

bool Document::isModified() const {
    const bool isOnItsWay =
        autosave_->isFromMyGames() && (autosave_->snapshot().copyDue || timer_.isActive());
    return !isOnItsWay && sightline::isModified(autosave_->snapshot(), match_.game().record());
}

bool Document::isInProgress() const {
    return sightline::isInProgress(autosave_->snapshot(), match_.game().record());
}

bool Document::isBlank() const {
    return sightline::isBlank(autosave_->snapshot(), match_.game().record()) && !match_.isRefereed();
}

const QJsonObject& Document::view() const {
    return autosave_->snapshot().view;
}

void Document::setView(const QString& key, const QJsonValue& value) {
    if (view().value(key) == value)
        return;
    autosave_->setView(key, value);
    if (!timer_.isActive())
        timer_.start();
}

void Document::save(SaveOrder order, std::function<void(const SaveOutcome&)> done) {
    assert(!isList());
    assert(origin().kind == Origin::Kind::File || !order.path.isEmpty());
    handOver();
    autosave_->save(std::move(order), std::move(done));
}

void Document::findInFile() {
    autosave_->findInFile();
}

} // namespace sightline
