#include "play/document/DocumentManager.h"

#include "data/storage/Troubles.h"
#include "play/document/Autosave.h"
#include "play/document/PlayerFiles.h"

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

} // namespace

DocumentManager::DocumentManager(const QString& folder, FolderOf folderOf)
    : keeping_(std::make_unique<Keeping>(folder, std::move(folderOf))), closed_(*keeping_) {
    connect(keeping_.get(), &Keeping::ownFolderChanged, this, [this] {
        for (const auto& document : documents_)
            document->autosave_->lookAtFile();
    });
    connect(&Troubles::ofProgram(), &Troubles::settling, this, &DocumentManager::flush);
    connect(keeping_.get(), &Keeping::fileWritten, this, &DocumentManager::fileWritten);
    connect(keeping_.get(), &Keeping::closedChanged, this, &DocumentManager::closedChanged);
}

DocumentManager::~DocumentManager() {
    blockSignals(true);
    keeping_->searching.cancel();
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
            closed_.add(autosave);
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
    keepOrder();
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
    keepOrder();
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
    closed_.add(document.autosave_);
    document.attach(autosaveOf(std::move(content)));
    document.load();
    document.schedule();
    keepOrder();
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
    closed_.add(document.autosave_);
    document.attach(autosaveOf(std::move(content)));
    keepOrder();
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
    keepOrder();
    emit moved(from, to);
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
    keepOrder();
    emit removed(index);
    closed_.add(closing->autosave_);
}

Document* DocumentManager::reopenLast() {
    for (const QString& id : closed_.ids())
        if (Document* document = reopen(id))
            return document;
    return nullptr;
}

Document* DocumentManager::reopen(const QString& id) {
    auto autosave = openIds().contains(id) ? nullptr : closed_.take(id);
    if (!autosave)
        return nullptr;
    Document& document = insert(std::move(autosave));
    setCurrent(document);
    emit closedChanged();
    return &document;
}

void DocumentManager::listClosed(QObject* context, std::function<void(const std::vector<ClosedGame>&)> done) {
    QStringList shown = openIds();
    for (const auto& document : documents_)
        shown << document->origin().place.path;
    closed_.list(shown, context, std::move(done));
}

QStringList DocumentManager::openIds() const {
    QStringList ids;
    for (const auto& document : documents_)
        ids << document->autosave_->id();
    return ids;
}

void DocumentManager::keepOrder() {
    keeping_->keepOrder(openIds(), current_ != nullptr ? current_->autosave_->id() : QString());
}

bool DocumentManager::flush() {
    std::vector<std::shared_ptr<Autosave>> all = closed_.held();
    for (const auto& document : documents_) {
        if (document->timer_.isActive() || document->match().clock().runningSide())
            document->handOver();
        all.push_back(document->autosave_);
    }
    for (const auto& autosave : all)
        autosave->hurry();
    keeping_->finish();
    return std::ranges::all_of(all, &Autosave::isSafe);
}

bool DocumentManager::isSettled() const {
    const auto isDue = [](const std::unique_ptr<Document>& document) { return document->timer_.isActive(); };
    return keeping_->isIdle() && std::ranges::none_of(documents_, isDue);
}

} // namespace sightline
