#pragma once

#include <QString>

#include <utility>

namespace sightline {

/// The system's advisory lock on a file or folder. It writes nothing, so it works on a full disk, and it ends
/// with its process, so it is never stale.
class SystemLock {
public:
    enum class Outcome : std::uint8_t {
        Held,
        Busy,
        Unavailable, ///< nothing is there, or its file system has no locks
    };

    SystemLock() = default;
    SystemLock(SystemLock&& other) noexcept : handle_(std::exchange(other.handle_, -1)) {}
    SystemLock& operator=(SystemLock&& other) noexcept;
    ~SystemLock() { release(); }

    /// Never waits.
    Outcome acquire(const QString& path);
    void release();

private:
    int handle_ = -1;
};

} // namespace sightline
