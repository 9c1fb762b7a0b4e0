#include "data/platform/ProcessGroup.h"

#ifdef Q_OS_WIN
#include <vector>

#include <windows.h>
#else
#include <csignal>
#include <unistd.h>
#endif

namespace sightline {

#ifdef Q_OS_WIN

/// A job, which Windows ends when its last handle closes: however we end.
struct ProcessGroup::System {
    System() {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        // Without the second, a crash would wait for an answer in a dialog.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

        // A child that is born in the job cannot start another before it has joined.
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        attributes.resize(size);
        startup.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data());
        InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size);
        UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_JOB_LIST, &job,
                                  sizeof job, nullptr, nullptr);
    }
    Q_DISABLE_COPY_MOVE(System)
    ~System() {
        DeleteProcThreadAttributeList(startup.lpAttributeList);
        CloseHandle(job);
    }

    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    std::vector<std::byte> attributes;
    STARTUPINFOEXW startup{};
};

void ProcessGroup::tie(QProcess& child) {
    child.setCreateProcessArgumentsModifier(
        [&startup = system_->startup](QProcess::CreateProcessArguments* arguments) {
            startup.StartupInfo = *arguments->startupInfo;
            startup.StartupInfo.cb = sizeof startup;
            arguments->startupInfo = &startup.StartupInfo;
            arguments->flags |= EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW;
        });
}

// Windows has no way to ask a program that has no window.
void ProcessGroup::terminate() {
    kill();
}

void ProcessGroup::kill() {
    TerminateJobObject(system_->job, 1);
}

#else

/// A shell leads the child's process group and waits on a pipe from us. However we end, the pipe closes and
/// the shell kills the group. Linux's parent-death signal would miss an engine that a wrapper script has
/// started.
struct ProcessGroup::System {
    ~System() { guard.waitForFinished(); }

    /// The group's number is safe to use for as long as its leader has not been reaped.
    void signalGroup(int signal) const {
        if (const auto group = static_cast<pid_t>(guard.processId()); group > 0)
            ::kill(-group, signal);
    }

    QProcess guard;
};

void ProcessGroup::tie(QProcess& child) {
    QProcess& guard = system_->guard;
    guard.setChildProcessModifier([] { ::setpgid(0, 0); });
    guard.start("/bin/sh", {"-c", "trap '' TERM HUP; read -r line; kill -s KILL -- -$$"});
    const auto group = static_cast<pid_t>(guard.processId());
    if (group <= 0)
        return;
    ::setpgid(group, group); // whichever of us runs first, the group exists before the child joins it
    child.setChildProcessModifier([group] { ::setpgid(0, group); });
}

void ProcessGroup::terminate() {
    system_->signalGroup(SIGTERM);
}

void ProcessGroup::kill() {
    system_->signalGroup(SIGKILL);
}

#endif

ProcessGroup::ProcessGroup() : system_(std::make_unique<System>()) {}

ProcessGroup::~ProcessGroup() {
    kill();
}

} // namespace sightline
