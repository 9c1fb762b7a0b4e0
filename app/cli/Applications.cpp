#include "app/cli/Applications.h"

#include "engine/hosting/EngineCatalog.h"

#include <QFileInfo>

namespace sightline::cli {

EngineSpec reviewingEngine(const QString& wanted) {
    EngineCatalog catalog({});
    if (wanted.isEmpty()) {
        if (const auto analyst = catalog.analyst())
            return analyst->runnable();
        throw Failure{Exit::BadUsage, "sightline-engine is missing; name another with --engine"};
    }
    for (const EngineEntry& entry : catalog.engines())
        if (wanted.compare(entry.spec.name, Qt::CaseInsensitive) == 0 || wanted == entry.spec.program)
            return entry.runnable();
    const QFileInfo program(wanted);
    return catalog.find(catalog.add({.program = program.isFile() ? program.absoluteFilePath() : wanted}))
        ->runnable();
}

} // namespace sightline::cli
