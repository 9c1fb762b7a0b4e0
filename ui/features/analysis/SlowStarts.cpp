#include "ui/features/analysis/SlowStarts.h"

#include "ui/kit/TaskBar.h"

namespace sightline {

SlowStarts::SlowStarts(EngineCatalog& catalog, TaskBar& tasks) : tasks_(tasks) {
    poll_.setInterval(50);
    connect(&poll_, &QTimer::timeout, this, &SlowStarts::stopCancelled);
    connect(&catalog, &EngineCatalog::startingSlowly, this, [this](EngineProcess* engine, bool waiting) {
        forget(engine);
        if (waiting)
            show(engine);
    });
}

SlowStarts::~SlowStarts() {
    for (const auto& [engine, progress] : waits_)
        tasks_.forget(progress);
}

void SlowStarts::show(EngineProcess* engine) {
    waits_[engine] = std::make_shared<Progress>();
    tasks_.watch(tr("Waiting for %1 to start").arg(engine->spec().name), waits_[engine]);
    connect(engine, &QObject::destroyed, this, [this, engine] { forget(engine); });
    poll_.start();
}

void SlowStarts::forget(EngineProcess* engine) {
    if (const auto wait = waits_.extract(engine))
        tasks_.forget(wait.mapped());
    if (waits_.empty())
        poll_.stop();
}

void SlowStarts::stopCancelled() {
    for (const auto& [engine, progress] : waits_)
        if (progress->cancelled())
            engine->stopWaiting();
}

} // namespace sightline
