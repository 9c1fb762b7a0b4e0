#pragma once

#include "ui/shell/Feature.h"
#include "ui/shell/TabFeature.h"

namespace sightline {

/// The list of engines.
class EngineActions : public Feature {
    Q_OBJECT

public:
    explicit EngineActions(Workspace& shared);
};

/// A tab's analysis.
class AnalysisActions : public TabFeature {
    Q_OBJECT

public:
    AnalysisActions(Workspace& shared, GamePage& tab);
};

} // namespace sightline
