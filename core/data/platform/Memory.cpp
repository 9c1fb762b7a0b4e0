#include "data/platform/Memory.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/resource.h>
#endif

namespace sightline {

void fitAddressLimit() {
#ifdef __GLIBC__
    // glibc reserves 64 MB for each thread's heap, so ten threads use up 800 MB with hardly any of it in use.
    rlimit limit{};
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
#endif
}

} // namespace sightline
