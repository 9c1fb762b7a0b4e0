#include "engine/search/people/Network.h"

#include <bit>

// The assembler copies the file in: as C++ it would take seconds to compile. Its pages are read only when
// they are used, so it adds nothing to a program's start.
asm(".pushsection .rodata\n"
    ".balign 64\n"
    "sightlinePeopleWeights:\n"
    ".incbin \"" SIGHTLINE_WEIGHTS "\" /* " SIGHTLINE_WEIGHTS_HASH " */\n"
    ".popsection\n");

namespace sightline::people {

static_assert(std::endian::native == std::endian::little);

extern const Network compiledIn asm("sightlinePeopleWeights") __attribute__((visibility("hidden")));

const Network& trainedNetwork() {
    return compiledIn;
}

} // namespace sightline::people
