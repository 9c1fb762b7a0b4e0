#pragma once

#include "ui/kit/Job.h"

#include <QPointer>
#include <QThreadPool>
#include <QTimer>
#include <QWidget>

#include <functional>
#include <vector>

class QLabel;
class QProgressBar;

namespace sightline {

/// Shows the progress of long work, with Cancel. Work that ends at once never shows.
class TaskBar : public QWidget {
    Q_OBJECT

public:
    explicit TaskBar(QWidget* parent);
    ~TaskBar() override;

    /// `work(Progress&)` runs on another thread, after the work before it. `done(result)` runs on this one,
    /// cancelled or not, unless `owner` has died.
    template <class Work, class Done>
    void run(QObject* owner, const QString& label, Work work, Done done) {
        const auto progress = std::make_shared<Progress>();
        watch(label, progress);
        runInBackground(
            this, &pool_, progress, std::move(work),
            [this, progress, alive = QPointer<QObject>(owner), done = std::move(done)](auto result) {
                forget(progress);
                if (alive)
                    done(std::move(result));
            });
    }

    /// For work that something else runs: it is shown from watch() until forget(). While `holdUp` gives
    /// a reason why the work stands still, that takes the label's place.
    void watch(const QString& label, std::shared_ptr<Progress> progress,
               std::function<QString()> holdUp = {});
    void forget(const std::shared_ptr<Progress>& progress);

    bool isBusy() const { return !tasks_.empty(); }
    void cancel();

private:
    struct Task {
        QString label;
        std::shared_ptr<Progress> progress;
        std::function<QString()> holdUp;
    };

    void showProgress();
    void buildWidgets();

    std::vector<Task> tasks_;
    QThreadPool pool_;
    QTimer timer_;
    QLabel* label_ = nullptr;
    QProgressBar* bar_ = nullptr;
};

} // namespace sightline
