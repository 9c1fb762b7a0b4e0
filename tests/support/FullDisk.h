#pragma once

#include <csignal>
#include <sys/resource.h>

namespace sightline::test {

/// While it lives, the system lets no file of this process grow past `room` bytes.
class FullDisk {
public:
    explicit FullDisk(rlim_t room = 0) {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit full{room, usual_.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
    }
    FullDisk(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &usual_); }

private:
    rlimit usual_{};
};

} // namespace sightline::test
