#include "engine/protocol/TaskQueue.h"

#include <future>

namespace sightline::protocol {

TaskQueue::TaskQueue()
    : worker_([this] {
          while (const Task task = take())
              task();
      }) {}

TaskQueue::~TaskQueue() {
    post(nullptr);
    worker_.join();
}

void TaskQueue::post(Task task) {
    const std::lock_guard lock(mutex_);
    tasks_.push_back(std::move(task));
    posted_.notify_one();
}

void TaskQueue::postAndWait(const Task& task) {
    const auto packaged = std::make_shared<std::packaged_task<void()>>(task);
    std::future<void> done = packaged->get_future();
    post([packaged] { (*packaged)(); });
    done.get();
}

TaskQueue::Task TaskQueue::take() {
    std::unique_lock lock(mutex_);
    posted_.wait(lock, [this] { return !tasks_.empty(); });
    Task task = std::move(tasks_.front());
    tasks_.pop_front();
    return task;
}

} // namespace sightline::protocol
