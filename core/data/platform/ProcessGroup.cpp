#include "data/platform/ProcessGroup.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace sightline {

ProcessGroup::~ProcessGroup() {
    kill();
    guard_.waitForFinished();
}

#ifdef Q_OS_UNIX

namespace {

/// The group's number is safe to use for as long as its leader has not been reaped.
void signalGroup(const QProcess& leader, int signal) {
    if (const auto group = static_cast<pid_t>(leader.processId()); group > 0)
        ::kill(-group, signal);
}

} // namespace

// A shell leads the child's process group and waits on a pipe from us. However we end, the pipe closes and
// the shell kills the group. Linux's parent-death signal would miss an engine that a wrapper script has
// started.
void ProcessGroup::tie(QProcess& child) {
    guard_.setChildProcessModifier([] { ::setpgid(0, 0); });
    guard_.start("/bin/sh", {"-c", "trap '' TERM HUP; read -r line; kill -s KILL -- -$$"});
    const auto group = static_cast<pid_t>(guard_.processId());
    if (group <= 0)
        return;
    ::setpgid(group, group); // whichever of us runs first, the group exists before the child joins it
    child.setChildProcessModifier([group] { ::setpgid(0, group); });
}

void ProcessGroup::terminate() {
    signalGroup(guard_, SIGTERM);
}

void ProcessGroup::kill() {
    signalGroup(guard_, SIGKILL);
}

#else

// Without process groups, only the child itself is ended, by its QProcess.
void ProcessGroup::tie(QProcess&) {}
void ProcessGroup::terminate() {}
void ProcessGroup::kill() {}

#endif

} // namespace sightline
