#pragma once

#include <QThread>

#include <functional>

namespace sightline {

/// Loads a module and talks to a speech server, neither of which the window may wait for.
class ModuleThread final : public QThread {
public:
    ModuleThread() : owner_(new QObject) {
        owner_->moveToThread(this);
        start();
    }
    ~ModuleThread() override {
        quit();
        wait();
    }
    Q_DISABLE_COPY_MOVE(ModuleThread)

    /// `work` is given a parent for what it keeps on this thread.
    void post(std::function<void(QObject* owner)> work) {
        QMetaObject::invokeMethod(owner_, [owner = owner_, job = std::move(work)] { job(owner); });
    }

protected:
    void run() override {
        exec();
        delete owner_;
    }

private:
    QObject* owner_;
};

} // namespace sightline
