#pragma once

#include "ui/shell/Feature.h"
#include "ui/shell/TabFeature.h"

namespace sightline {

/// How much every board shows: help for each side, and the threat map.
class SightActions : public Feature {
    Q_OBJECT

public:
    explicit SightActions(Workspace& shared);
};

/// A tab's probes.
class ProbeActions : public TabFeature {
    Q_OBJECT

public:
    ProbeActions(Workspace& shared, GamePage& tab);
};

} // namespace sightline
