#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <memory>

namespace sightline {

/// Keeps the search for a proof off the window's thread. New work supersedes the last, whose result is
/// dropped.
class Thinker : public QObject {
public:
    /// `work()` runs on another thread and must own all that it reads; `done(result)` runs on this one.
    template <class Work, class Done>
    void run(Work work, Done done) {
        auto* watcher = new QFutureWatcher<std::invoke_result_t<Work>>(this);
        connect(watcher, &QFutureWatcherBase::finished, this,
                [this, watcher, job = ++latest_, done = std::move(done)] {
                    watcher->deleteLater();
                    if (job == latest_)
                        done(watcher->result());
                });
        watcher->setFuture(QtConcurrent::run(std::move(work)));
    }
    void cancel() { ++latest_; }

private:
    int latest_ = 0;
};

} // namespace sightline
