#pragma once

#include <QProcess>

#include <memory>

namespace sightline {

/// Ties a child, and whatever it starts, to this object's life, even if this program is killed outright.
/// All that hosting knows about the operating system is here.
class ProcessGroup {
public:
    ProcessGroup();
    Q_DISABLE_COPY_MOVE(ProcessGroup)
    ~ProcessGroup();

    /// Call this before the child is started. It will show no console.
    void tie(QProcess& child);

    /// Ask, or force, all that is tied to end.
    void terminate();
    void kill();

private:
    struct System;
    std::unique_ptr<System> system_;
};

} // namespace sightline
