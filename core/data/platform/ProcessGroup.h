#pragma once

#include <QProcess>

namespace sightline {

/// Ties a child, and whatever it starts, to this object's life, even if this program is killed outright.
/// All that hosting knows about the operating system is here.
class ProcessGroup {
public:
    ProcessGroup() = default;
    Q_DISABLE_COPY_MOVE(ProcessGroup)
    ~ProcessGroup();

    /// Call this before the child is started.
    void tie(QProcess& child);

    /// Ask, or force, all that is tied to end.
    void terminate();
    void kill();

private:
    QProcess guard_;
};

} // namespace sightline
