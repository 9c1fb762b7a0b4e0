#pragma once

// Compiles a function, with all that it calls, once for recent x86-64 processors and once for any. The
// loader picks one, so a single binary runs everywhere and still counts bits in one instruction.
#if defined(__x86_64__) && defined(__linux__) && defined(__GNUC__) && !defined(__clang__) &&                 \
    !defined(SIGHTLINE_SANITIZED)
#define SIGHTLINE_HOT __attribute__((target_clones("arch=x86-64-v3", "default"), flatten))
#else
#define SIGHTLINE_HOT
#endif
