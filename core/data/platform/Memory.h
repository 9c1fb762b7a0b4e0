#pragma once

namespace sightline {

/// Where the program's address space is limited, keeps its threads from each reserving a large share of it.
/// Call it before any thread starts.
void fitAddressLimit();

} // namespace sightline
