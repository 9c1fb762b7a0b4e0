#pragma once

// Ways to make the processor faster, which change no result. This header includes nothing and needs no
// library, so every wing may use it.

// Compiles a function, with all that it calls, once for recent x86-64 processors and once for any. The
// loader picks one, so a single binary runs everywhere and still counts bits in one instruction.
#if defined(__x86_64__) && defined(__gnu_linux__) && defined(__GNUC__) && !defined(__clang__) &&             \
    !defined(SIGHTLINE_SANITIZED)
#define SIGHTLINE_HOT __attribute__((target_clones("arch=x86-64-v3", "default"), flatten))
#else
#define SIGHTLINE_HOT
#endif

namespace sightline {

/// Says that this memory will soon be read.
inline void prefetchMemory([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace sightline
