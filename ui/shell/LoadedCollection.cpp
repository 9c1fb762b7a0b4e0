#include "ui/shell/LoadedCollection.h"

#include "data/collection/PgnScan.h"
#include "data/platform/Names.h"
#include "data/text/QtText.h"

#include <QFileInfo>

namespace sightline {

LoadedCollection::LoadedCollection() {
    poll_.setInterval(25);
    connect(&poll_, &QTimer::timeout, this, [this] {
        if (GameSet latest = collection_->games(); latest.size() != games_.size()) {
            games_ = std::move(latest);
            poll_.setInterval(250); // once the first games are on screen, there is no hurry
            emit grew();
        }
    });
}

QString LoadedCollection::name() const {
    return QFileInfo(shownNameOf(path_)).fileName();
}

bool LoadedCollection::isReadOnly() const {
    return games_.size() == 0 || games_.isCopy() || isStandInName(path_);
}

void LoadedCollection::openFile(const QString& path, const Encoding& encoding) {
    path_ = path;
    encoding_ = encoding;
    load(std::make_shared<Collection>(path, indexFolder(), encoding), Collection::Cache::Trust);
}

void LoadedCollection::openText(std::string text) {
    load(std::make_shared<Collection>(std::move(text)), Collection::Cache::Trust);
}

void LoadedCollection::refresh() {
    if (collection_ && !collection_->isCurrent())
        openFile(path_, encoding_);
}

void LoadedCollection::recover() {
    if (!path_.isEmpty() && !isLoading())
        load(std::make_shared<Collection>(path_, indexFolder(), encoding_), Collection::Cache::Rebuild);
}

void LoadedCollection::load(std::shared_ptr<Collection> collection, Collection::Cache cache) {
    collection_ = std::move(collection);
    games_ = {};
    problem_.clear();
    job_.run([loading = collection_,
              cache](Progress& progress) { return loading->load(progress, usualThreads(), cache); },
             [this](const std::optional<FileError>& error) { finish(error); });
    poll_.start(10);
    emit replaced();
}

void LoadedCollection::finish(const std::optional<FileError>& error) {
    poll_.stop();
    games_ = collection_->games();
    if (error && error->kind == FileError::Kind::Cancelled) {
        problem_ = tr("Reading was cancelled. Only the first games are listed.");
    } else if (error) {
        problem_ = tr("Cannot read all of %1: %2.").arg(name(), error->message);
    } else if (const auto& problem = collection_->fileProblem()) {
        problem_ = tr("%1, line %2: %3.").arg(name(), QString::number(problem->line), qt(problem->message));
    } else if (collection_->encodingWarning()) {
        problem_ = tr(
            "Read as Windows-1252. If letters look wrong, use File ▸ Reopen with Encoding, or --encoding NAME.");
    }
    emit grew();
}

} // namespace sightline
