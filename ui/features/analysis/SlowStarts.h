#pragma once

#include "data/storage/Progress.h"
#include "engine/hosting/EngineCatalog.h"

#include <map>

namespace sightline {

class TaskBar;

/// Shows on the task bar, with Cancel, each engine that is taking long to start.
class SlowStarts : public QObject {
    Q_OBJECT

public:
    SlowStarts(EngineCatalog& catalog, TaskBar& tasks);
    ~SlowStarts() override;

private:
    void show(EngineProcess* engine);
    void forget(EngineProcess* engine);
    void stopCancelled();

    TaskBar& tasks_;
    std::map<EngineProcess*, std::shared_ptr<Progress>> waits_;
    QTimer poll_;
};

} // namespace sightline
