#include "engine/search/people/Network.h"

#include <bit>

/// The build makes this from weights.bin. Its pages are read only when they are used, so it adds nothing to a
/// program's start.
extern const unsigned char sightlinePeopleWeights[sizeof(sightline::people::Network)];

namespace sightline::people {

static_assert(std::endian::native == std::endian::little);

const Network& trainedNetwork() {
    return *reinterpret_cast<const Network*>(sightlinePeopleWeights);
}

} // namespace sightline::people
