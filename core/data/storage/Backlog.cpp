#include "data/storage/Backlog.h"

#include "data/storage/JsonStore.h"

#include <QCoreApplication>

namespace sightline {

Backlog::Backlog(const QString& path, QObject* parent) : QObject(parent) {
    setObjectName(path);
    if (path.isEmpty())
        return;
    retry_.setSingleShot(true);
    connect(&retry_, &QTimer::timeout, this, &Backlog::sync);
    connect(&Troubles::ofProgram(), &Troubles::settling, this, &Backlog::flush);
    connect(&Troubles::ofProgram(), &Troubles::givenUp, this, [this] {
        queue_.finish();
        forget();
        noteOutcome(std::nullopt);
    });
}

void Backlog::release() {
    if (--users_ > 0 || path().isEmpty())
        return;
    queue_.finish();
    if (isOutdated())
        flush();
    if (!isWaiting())
        noteOutcome(std::nullopt);
}

void Backlog::flush() {
    if (!problem_.isEmpty() || (!busy_ && isOutdated()))
        sync();
    queue_.finish();
}

void Backlog::sync() {
    due_ = busy_;
    if (!std::exchange(busy_, true))
        start();
}

void Backlog::end(const std::optional<FileError>& error) {
    busy_ = false;
    if (due_)
        sync();
    noteOutcome(error);
}

void Backlog::noteOutcome(const std::optional<FileError>& error) {
    if (!error) {
        problem_.clear();
        retry_.stop();
        if (!isUsed() && !busy_ && !isWaiting()) {
            setObjectName(QString()); // so that nobody finds it
            deleteLater();
        }
        return Troubles::ofProgram().note(*this, std::nullopt);
    }
    problem_ = explain(path(), *error);
    if (QCoreApplication::instance() != nullptr) // a command may have no event loop
        retry_.start(pauseBeforeRetry);
    Trouble trouble{problem_, isWaiting()};
    if (error->kind == FileError::Kind::Damaged)
        trouble.setAside = [this] { setAside(); };
    Troubles::ofProgram().note(*this, trouble);
}

void Backlog::setAside() {
    queue_.run([from = path()] { return moveFile(from, damagedNameFor(from)); }, this,
               [this](const std::optional<FileError>& /*error*/) { sync(); });
}

} // namespace sightline
