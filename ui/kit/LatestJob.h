#pragma once

#include "library/Progress.h"

#include <QObject>
#include <QThreadPool>

#include <memory>

namespace sightline {

/// Runs work off the GUI thread where only the latest request matters. A new one cancels the one before,
/// whose result is never delivered.
class LatestJob : public QObject {
public:
    LatestJob() { pool_.setMaxThreadCount(1); }
    ~LatestJob() override {
        abandon();
        pool_.waitForDone();
    }

    /// `work(Progress&)` runs on another thread, and `done(result)` on this one.
    template <class Work, class Done>
    void run(Work work, Done done) {
        abandon();
        progress_ = std::make_shared<Progress>();
        pool_.start([this, progress = progress_, work = std::move(work), done = std::move(done)] {
            const auto result = std::make_shared<std::invoke_result_t<Work, Progress&>>(work(*progress));
            QMetaObject::invokeMethod(this, [this, progress, result, done] {
                if (progress != progress_)
                    return;
                progress_.reset();
                done(std::move(*result));
            });
        });
    }

    bool isRunning() const { return progress_ != nullptr; }
    double fraction() const { return progress_ ? progress_->fraction() : 1; }
    /// Asks the work to stop early. Its result is still delivered.
    void cancel() {
        if (progress_)
            progress_->cancel();
    }
    void abandon() {
        cancel();
        pool_.clear();
        progress_.reset();
    }

private:
    std::shared_ptr<Progress> progress_;
    QThreadPool pool_;
};

} // namespace sightline
