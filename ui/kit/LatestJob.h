#pragma once

#include "ui/kit/Job.h"

namespace sightline {

/// Background work where only the latest request matters. A new one cancels the one before, whose result is
/// never delivered.
class LatestJob : public QObject {
public:
    ~LatestJob() override { abandon(); }

    /// `work(Progress&)` runs on another thread and must own all that it reads; `done(result)` runs on this
    /// one.
    template <class Work, class Done>
    void run(Work work, Done done) {
        abandon();
        progress_ = std::make_shared<Progress>();
        runInBackground(this, QThreadPool::globalInstance(), progress_, std::move(work),
                        [this, progress = progress_, done = std::move(done)](auto result) {
                            if (progress != progress_)
                                return;
                            progress_.reset();
                            done(std::move(result));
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
        progress_.reset();
    }

private:
    std::shared_ptr<Progress> progress_;
};

} // namespace sightline
