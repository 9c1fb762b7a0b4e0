#include "data/storage/WriteQueue.h"

namespace sightline {

WriteQueue::WriteQueue() {
    thread_.setMaxThreadCount(1);
}

WriteQueue::~WriteQueue() {
    thread_.waitForDone();
}

void WriteQueue::enqueue(std::function<Answer()> job) {
    ++unanswered_;
    thread_.start([this, job = std::move(job)] {
        Answer answer = job();
        const std::lock_guard lock(mutex_);
        answers_.push_back(std::move(answer));
        answered_.notify_one();
        QMetaObject::invokeMethod(this, &WriteQueue::deliverAnswers, Qt::QueuedConnection);
    });
}

/// One at a time, because an answer may open a dialog, during which the later ones are delivered.
void WriteQueue::deliverAnswers() {
    for (const QPointer alive(this); alive;) {
        std::unique_lock lock(mutex_);
        if (answers_.empty())
            return;
        const Answer answer = std::move(answers_.front());
        answers_.pop_front();
        lock.unlock();
        --unanswered_;
        answer();
    }
}

void WriteQueue::finish() {
    while (!isIdle()) {
        // Not the pool's waitForDone(), which ends its thread each time.
        std::unique_lock lock(mutex_);
        answered_.wait(lock, [this] { return !answers_.empty(); });
        lock.unlock();
        deliverAnswers();
    }
}

} // namespace sightline
