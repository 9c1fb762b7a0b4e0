#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace sightline::protocol {

/// Runs tasks in order on one thread. Commands and search results both pass through it, so a session needs no
/// lock.
class TaskQueue {
public:
    using Task = std::function<void()>;

    TaskQueue();
    /// Finishes the tasks that are waiting.
    ~TaskQueue();

    void post(Task task);
    void postAndWait(const Task& task);

private:
    Task take();

    std::mutex mutex_;
    std::condition_variable posted_;
    std::deque<Task> tasks_;
    std::thread worker_;
};

} // namespace sightline::protocol
