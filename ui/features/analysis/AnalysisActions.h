#pragma once

#include "ui/features/analysis/SlowStarts.h"
#include "ui/shell/Feature.h"
#include "ui/shell/TabFeature.h"

namespace sightline {

/// The list of engines, and the wait for one that is slow to start.
class EngineActions : public Feature {
    Q_OBJECT

public:
    explicit EngineActions(Workspace& shared);

private:
    SlowStarts slowStarts_;
};

/// A tab's analysis.
class AnalysisActions : public TabFeature {
    Q_OBJECT

public:
    AnalysisActions(Workspace& shared, GamePage& tab);
};

} // namespace sightline
