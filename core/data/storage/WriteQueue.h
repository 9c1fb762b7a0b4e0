#pragma once

#include <QObject>
#include <QPointer>
#include <QThreadPool>

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

namespace sightline {

/// Does work on files off its owner's thread, one job at a time and in order.
class WriteQueue : public QObject {
public:
    WriteQueue();
    /// Waits for the work, but calls nobody back.
    ~WriteQueue() override;

    /// Calls `done` with what `work` returns, on the owner's thread, unless `context` has gone by then.
    template <class Work, class Done>
    void run(Work work, QObject* context, Done done) {
        enqueue([work = std::move(work), alive = QPointer(context), done = std::move(done)] {
            const auto result = std::make_shared<decltype(work())>(work());
            return Answer([alive, done, result] {
                if (alive)
                    done(*result);
            });
        });
    }

    /// Whether every job has been answered.
    bool isIdle() const { return unanswered_ == 0; }
    /// Waits until it is idle, answering as it goes. For quitting, and for tests.
    void finish();

private:
    using Answer = std::function<void()>;

    void enqueue(std::function<Answer()> job);
    void deliverAnswers();

    int unanswered_ = 0;
    std::mutex mutex_;
    std::condition_variable answered_;
    std::deque<Answer> answers_;
    QThreadPool thread_;
};

} // namespace sightline
