#pragma once

#include <chrono>

namespace sightline {

/// How long an engine is waited for.
struct Deadlines {
    using Time = std::chrono::milliseconds;

    /// For the first sign of one protocol, before the next is tried beside it.
    Time detection{4000};
    /// For a program that runs on, to speak either protocol.
    Time recognition{60'000};
    /// For a known engine to start, or to take in its options. It may be loading tablebases or a network.
    Time start{3'600'000};
    /// Of such a wait, before it is worth telling the user.
    Time slow{2000};
    /// For XBoard's features, which an old engine never sends.
    Time features{2000};
    /// For anything that must be answered. After this, the engine has hung.
    Time answer{10000};
    /// For an XBoard engine to react to "?", which many ignore. After this, the host acts in its place.
    Time interruption{300};
    /// Of silence in a search without a time limit, before the engine is asked whether it is still there.
    Time silence{15000};
    /// Between "quit" and SIGTERM, and again before SIGKILL.
    Time exit{500};
};

} // namespace sightline
