#include "play/document/DocumentManager.h"

#include "data/storage/JsonStore.h"
#include "data/storage/Troubles.h"
#include "play/document/Autosave.h"
#include "play/document/PlayerFiles.h"

#include <QDirIterator>
#include <QJsonArray>

#include <algorithm>
#include <cassert>

namespace sightline {
namespace {

/// Whether both are the same game of the same file, as it is there now.
bool isSameGame(const Origin& held, const Origin& wanted) {
    const bool sameNumber = !held.index || !wanted.index || held.index == wanted.index;
    return held.place.path == wanted.place.path && held.place.text == wanted.place.text &&
           held.place.encoding == wanted.place.encoding &&
           (sameNumber || held.place.offset == wanted.place.offset);
}

QFileInfoList closedFiles(const AutosaveFolder& autosaves) {
    QFileInfoList files;
    for (const QString& shelf : autosaves.shelves())
        files += QDir(shelf).entryInfoList({"*.json"}, QDir::Files);
    return files;
}

} // namespace

DocumentManager::DocumentManager(const QString& folder, FolderOf folderOf)
    : keeping_(std::make_unique<Keeping>(folder, std::move(folderOf))) {
    orderTimer_.setSingleShot(true);
    orderTimer_.setInterval(30);
    connect(&orderTimer_, &QTimer::timeout, this, &DocumentManager::writeOrder);
    lookTimer_.setSingleShot(true);
    lookTimer_.setInterval(std::chrono::seconds(1));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &lookTimer_, qOverload<>(&QTimer::start));
    connect(&lookTimer_, &QTimer::timeout, this, [this] {
        for (const auto& document : documents_)
            document->autosave_->lookAtFile();
        watchOwnFolder();
    });
    connect(&Troubles::ofProgram(), &Troubles::settling, this, &DocumentManager::flush);
    connect(keeping_.get(), &Keeping::fileWritten, this, &DocumentManager::fileWritten);
    connect(keeping_.get(), &Keeping::closedChanged, this, &DocumentManager::closedChanged);
}

DocumentManager::~DocumentManager() {
    blockSignals(true);
    for (const auto& document : documents_)
        document->blockSignals(true);
    flush();
}

const QString& DocumentManager::folder() const {
    return keeping_->folder;
}

QStringList DocumentManager::restore() {
    assert(documents_.empty());
    if (!keeping_->keepsAnything())
        return {};
    AutosaveFolder::Tabs tabs = keeping_->autosaves.takeOverTabs();
    Document* front = nullptr;
    for (StoredSnapshot& stored : tabs.documents) {
        const auto autosave = std::make_shared<Autosave>(*keeping_, std::move(stored.snapshot), stored.path);
        if (autosave->snapshot().closed) {
            closed_.push_back(autosave);
        } else if (Document& document = insert(autosave);
                   front == nullptr || autosave->id() == tabs.currentId) {
            front = &document;
        }
        autosave->hurry();
    }
    if (front != nullptr)
        setCurrent(*front);
    return tabs.notices;
}

int DocumentManager::indexOf(const Document& document) const {
    const auto found = std::ranges::find(documents_, &document, &std::unique_ptr<Document>::get);
    return found == documents_.end() ? -1 : static_cast<int>(found - documents_.begin());
}

void DocumentManager::setCurrent(Document& document) {
    assert(indexOf(document) >= 0);
    if (current_ == &document)
        return;
    current_ = &document;
    scheduleOrder();
    emit currentChanged(current_);
}

std::shared_ptr<Autosave> DocumentManager::autosaveOf(Content content) {
    if (isPastedFile(content.origin.place.path, folder()))
        content.origin.kind = Origin::Kind::Pasted;
    return std::make_shared<Autosave>(*keeping_, Snapshot::of(std::move(content)));
}

Document& DocumentManager::insert(std::shared_ptr<Autosave> autosave) {
    std::unique_ptr<Document> made(new Document([this](Document& document) { startAnew(document); }));
    Document& document = *documents_.emplace_back(std::move(made));
    document.attach(std::move(autosave));
    document.load();
    scheduleOrder();
    emit added(&document, count() - 1);
    return document;
}

Document& DocumentManager::add(Content content) {
    Document& document = insert(autosaveOf(std::move(content)));
    document.schedule();
    setCurrent(document);
    return document;
}

Document& DocumentManager::replace(Document& document, Content content) {
    document.handOver();
    retire(document);
    document.attach(autosaveOf(std::move(content)));
    document.load();
    document.schedule();
    scheduleOrder();
    emit document.replaced();
    emit document.statusChanged();
    setCurrent(document);
    return document;
}

/// The match holds another game already, so the old one is kept as it was last handed over.
void DocumentManager::startAnew(Document& document) {
    const Match& match = document.match();
    Content content{match.game().record(), match.state().mode, match.state().machines, match.state().lineup};
    content.view = document.view();
    retire(document);
    document.attach(autosaveOf(std::move(content)));
    scheduleOrder();
    emit document.statusChanged();
}

Document* DocumentManager::holderOf(const Content& content) const {
    const Origin& wanted = content.origin;
    if (wanted.place.path.isEmpty())
        return nullptr;
    const auto find = [this](const std::function<bool(const Document&)>& fits) -> Document* {
        const auto found =
            std::ranges::find_if(documents_, [&fits](const auto& each) { return fits(*each); });
        return found == documents_.end() ? nullptr : found->get();
    };
    Document* exact = find([&](const Document& document) {
        const Snapshot& snapshot = document.autosave_->snapshot();
        const auto isEntry = [&wanted](const GamePlace& entry) { return entry == wanted.place; };
        return (snapshot.kind == content.kind && isSameGame(snapshot.origin, wanted)) ||
               std::ranges::any_of(snapshot.entries, isEntry);
    });
    if (exact != nullptr)
        return exact;
    // The same place in the file, which held something else when that tab last looked.
    return find([&](const Document& document) {
        const Snapshot& snapshot = document.autosave_->snapshot();
        return snapshot.kind == content.kind && snapshot.origin.place.path == wanted.place.path &&
               snapshot.origin.index == wanted.index &&
               (document.autosave_->hasWrittenSince(content.readAt) ||
                (!document.isModified() && !document.isInProgress()));
    });
}

Document& DocumentManager::open(Content content, Document* reuse) {
    if (Document* holder = holderOf(content)) {
        const Origin& held = holder->origin();
        const bool outdated = held.place.path == content.origin.place.path &&
                              !isSameGame(held, content.origin) &&
                              !holder->autosave_->hasWrittenSince(content.readAt);
        if (outdated)
            return replace(*holder, std::move(content));
        setCurrent(*holder);
        return *holder;
    }
    if (reuse != nullptr && reuse->isList() == (content.kind == Content::Kind::List) &&
        !reuse->isModified() && !reuse->isInProgress() && !reuse->match().isRefereed())
        return replace(*reuse, std::move(content));
    if (current_ == nullptr || !current_->isBlank())
        return add(std::move(content));
    if (content.kind == Content::Kind::Game)
        return replace(*current_, std::move(content));
    // A list needs another kind of page.
    Document& blank = *current_;
    Document& list = add(std::move(content));
    close(blank);
    return list;
}

void DocumentManager::move(int from, int to) {
    assert(from >= 0 && from < count() && to >= 0 && to < count());
    if (from == to)
        return;
    std::unique_ptr<Document> document = std::move(documents_[static_cast<std::size_t>(from)]);
    documents_.erase(documents_.begin() + from);
    documents_.insert(documents_.begin() + to, std::move(document));
    scheduleOrder();
    emit moved(from, to);
}

void DocumentManager::retire(Document& document) {
    if (keeping_->autosaveQueue.isIdle())
        std::erase_if(closed_, [](const auto& autosave) { return autosave->isPutAway(); });
    closed_.push_back(document.autosave_);
    closedIds_ << document.autosave_->id();
    document.autosave_->close();
    emit closedChanged();
}

void DocumentManager::close(Document& document) {
    const int index = indexOf(document);
    assert(index >= 0);
    if (current_ == &document) {
        current_ = count() == 1 ? nullptr : &at(index + 1 < count() ? index + 1 : index - 1);
        emit currentChanged(current_);
    }
    // The page may have a last word, such as a note that was being typed.
    emit aboutToRemove(&document, index);
    document.handOver();
    const std::unique_ptr<Document> closing = std::move(documents_[static_cast<std::size_t>(index)]);
    documents_.erase(documents_.begin() + index);
    scheduleOrder();
    emit removed(index);
    retire(*closing);
}

bool DocumentManager::canReopen() const {
    const auto holdsAny = [](const QString& shelf) {
        return QDirIterator(shelf, {"*.json"}, QDir::Files).hasNext();
    };
    return std::ranges::any_of(closed_, &Autosave::canReopen) ||
           (keeping_->keepsAnything() && std::ranges::any_of(keeping_->autosaves.shelves(), holdsAny));
}

Document* DocumentManager::takeBack(std::shared_ptr<Autosave> autosave) {
    std::erase(closed_, autosave);
    autosave->reopen();
    Document& document = insert(std::move(autosave));
    setCurrent(document);
    emit closedChanged();
    return &document;
}

Document* DocumentManager::reopenLast() {
    keeping_->autosaveQueue.finish(); // one may be on its way to another folder
    const auto held = std::ranges::find_if(closed_.rbegin(), closed_.rend(), &Autosave::canReopen);
    if (held != closed_.rend())
        return takeBack(*held);
    if (!keeping_->keepsAnything())
        return nullptr;
    QFileInfoList files = closedFiles(keeping_->autosaves);
    std::ranges::sort(files, std::greater(), [](const QFileInfo& file) { return file.lastModified(); });
    // Files' times are too coarse to order tabs that were closed in one go.
    QStringList ids(closedIds_.rbegin(), closedIds_.rend());
    for (const QFileInfo& file : files)
        ids << autosaveIdOf(file.filePath());
    for (const QString& id : ids)
        if (Document* document = reopen(id))
            return document;
    return nullptr;
}

std::shared_ptr<Autosave> DocumentManager::heldClosed(const QString& id) {
    keeping_->autosaveQueue.finish(); // it may be on its way to another folder
    const auto held = std::ranges::find_if(
        closed_, [&id](const auto& autosave) { return autosave->id() == id && autosave->canReopen(); });
    return held == closed_.end() ? nullptr : *held;
}

Document* DocumentManager::reopen(const QString& id) {
    closedIds_.removeAll(id);
    if (auto held = heldClosed(id))
        return takeBack(std::move(held));
    const auto hasId = [&id](const auto& document) { return document->autosave_->id() == id; };
    if (!keeping_->keepsAnything() || std::ranges::any_of(documents_, hasId))
        return nullptr;
    for (const QString& shelf : keeping_->autosaves.shelves()) {
        auto stored = readAutosave(shelf + u'/' + id + ".json", folder());
        if (stored && keeping_->autosaves.claim(stored->path)) {
            stored->snapshot.closed = true;
            return takeBack(std::make_shared<Autosave>(*keeping_, std::move(stored->snapshot), stored->path));
        }
    }
    return nullptr;
}

void DocumentManager::listClosed(QObject* context, std::function<void(const std::vector<ClosedGame>&)> done) {
    std::vector<ClosedGame> held;
    for (const auto& autosave : closed_)
        if (autosave->canReopen() && autosave->holdsWork())
            held.push_back(
                ClosedGame::of(autosave->id(), autosave->snapshot(), QDateTime::currentDateTime()));
    QStringList shown;
    for (const auto& document : documents_)
        shown << document->origin().place.path << document->autosave_->id();
    for (const ClosedGame& game : held)
        shown << game.id;
    // In the autosaves' queue, so that it sees every move between folders that has been begun.
    keeping_->autosaveQueue.run(
        [held, shown, closedFolder = keeping_->autosaves.closedFolder(), playerFolder = folder()] {
            auto games = playerFolder.isEmpty() ? std::vector<ClosedGame>()
                                                : readClosedGames(closedFolder, playerFolder);
            std::erase_if(games, [&shown](const ClosedGame& game) { return shown.contains(game.id); });
            games.insert(games.begin(), held.rbegin(), held.rend());
            std::ranges::stable_sort(games, std::greater(), &ClosedGame::closedAt);
            return games;
        },
        context, std::move(done));
}

void DocumentManager::discard(const ClosedGame& game) {
    if (const auto held = heldClosed(game.id)) {
        held->discard();
        emit closedChanged();
        return;
    }
    const bool pasted = game.kind == ClosedGame::Kind::Pasted;
    assert(!pasted || isPastedFile(game.id, folder()));
    keeping_->autosaveQueue.run(
        [path = pasted ? game.id : keeping_->autosaves.closedFolder() + u'/' + game.id + ".json",
         copy = pasted ? QString() : unfinishedGamePath(folder(), game.id)] {
            return QFileInfo::exists(path) && !removeFile(path) && !removeFile(copy);
        },
        this, [this](bool /*removed*/) { emit closedChanged(); });
}

void DocumentManager::scheduleOrder() {
    if (keeping_->keepsAnything() && !orderTimer_.isActive())
        orderTimer_.start();
}

void DocumentManager::writeOrder() {
    orderTimer_.stop();
    QJsonArray order;
    for (const auto& document : documents_)
        order.append(document->autosave_->id());
    const QJsonObject json{{"order", order}, {"current", current_ ? current_->autosave_->id() : QString()}};
    // The documents come back without it, and their own writes report a failing disk.
    keeping_->autosaveQueue.run(
        [store = JsonStore(keeping_->autosaves.orderPath(), 1), json] { return store.write(json); }, this,
        [this](const std::optional<FileError>& /*error*/) { watchOwnFolder(); });
}

void DocumentManager::watchOwnFolder() {
    if (const QString own = keeping_->autosaves.ownFolder();
        watcher_.directories().empty() && QFileInfo::exists(own))
        watcher_.addPath(own);
}

bool DocumentManager::flush() {
    std::vector<std::shared_ptr<Autosave>> all = closed_;
    for (const auto& document : documents_) {
        if (document->timer_.isActive() || document->match().clock().runningSide())
            document->handOver();
        all.push_back(document->autosave_);
    }
    if (orderTimer_.isActive())
        writeOrder();
    for (const auto& autosave : all)
        autosave->hurry();
    keeping_->finish();
    return std::ranges::all_of(all, &Autosave::isSafe);
}

bool DocumentManager::isSettled() const {
    const auto isDue = [](const std::unique_ptr<Document>& document) { return document->timer_.isActive(); };
    return keeping_->isIdle() && !orderTimer_.isActive() && std::ranges::none_of(documents_, isDue);
}

} // namespace sightline
