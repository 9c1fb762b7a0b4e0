#pragma once

#include "library/Progress.h"

#include <QThreadPool>
#include <QTimer>
#include <QWidget>

#include <deque>

class QLabel;
class QProgressBar;

namespace sightline {

/// Runs long work off the GUI thread, one job after another, and shows its progress and Cancel.
class TaskBar : public QWidget {
    Q_OBJECT

public:
    explicit TaskBar(QWidget* parent);
    ~TaskBar() override;

    /// `work(Progress&)` runs on another thread; `done(result)` runs on this one, cancelled or not.
    template <class Work, class Done>
    void run(const QString& label, Work work, Done done) {
        const auto result = std::make_shared<std::optional<std::invoke_result_t<Work, Progress&>>>();
        start(
            label, [result, work = std::move(work)](Progress& progress) { result->emplace(work(progress)); },
            [result, done = std::move(done)] { done(std::move(**result)); });
    }

    bool isBusy() const { return !jobs_.empty(); }
    void cancel();

private:
    struct Job {
        QString label;
        std::function<void()> done;
        Progress progress;
        std::atomic<bool> finished = false;
    };

    void start(const QString& label, std::function<void(Progress&)> work, std::function<void()> done);
    void poll();
    void buildWidgets();

    std::deque<std::shared_ptr<Job>> jobs_;
    QThreadPool pool_;
    QTimer timer_;
    QLabel* label_ = nullptr;
    QProgressBar* bar_ = nullptr;
};

} // namespace sightline
