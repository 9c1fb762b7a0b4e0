#pragma once

#include "engine/hosting/EngineSpec.h"
#include "engine/hosting/Thinking.h"

#include <functional>

namespace sightline {

/// The best `count` lines of a position that has a legal move, within about `nodes`, with scores on
/// the scale of chancesOf().
using Analyst = std::function<EngineLines(const Position& position, int count, std::uint64_t nodes)>;

/// The built-in engine, in this process.
Analyst builtInAnalyst();

struct AnalystFailure {
    QString message;
};

/// An Adviser, for a program without a window: it waits in an event loop. It throws
/// AnalystFailure.
Analyst hostedAnalyst(const EngineSpec& spec);

} // namespace sightline
