#pragma once

#include "data/storage/Progress.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <memory>

namespace sightline {

/// Runs `work(Progress&)` in the pool, then `done(result)` on the GUI thread unless `owner` has died.
/// Nobody waits for the work, so it must own all that it reads.
template <class Work, class Done>
void runInBackground(QObject* owner, QThreadPool* pool, std::shared_ptr<Progress> progress, Work work,
                     Done done) {
    // Behind a pointer, because a future copies its result.
    using Made = std::shared_ptr<std::invoke_result_t<Work, Progress&>>;
    auto* watcher = new QFutureWatcher<Made>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, done = std::move(done)] {
        const Made result = watcher->result();
        watcher->deleteLater();
        done(std::move(*result));
    });
    watcher->setFuture(QtConcurrent::run(pool, [progress = std::move(progress), work = std::move(work)] {
        return std::make_shared<typename Made::element_type>(work(*progress));
    }));
}

} // namespace sightline
