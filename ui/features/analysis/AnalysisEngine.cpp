#include "ui/features/analysis/AnalysisEngine.h"

#include "chess/rules/MoveGen.h"
#include "teach/coach/Adviser.h"

namespace sightline {

AnalysisEngine::AnalysisEngine(EngineCatalog& catalog) : catalog_(catalog) {
    connect(&catalog, &EngineCatalog::changed, this, [this] {
        if (const auto analyst = catalog_.analyst(); !analyst || analyst->spec != spec_)
            end();
    });
}

bool AnalysisEngine::start() {
    if (process_)
        return true;
    const auto analyst = catalog_.analyst();
    if (!analyst)
        return false;
    spec_ = analyst->spec;
    process_.reset(catalog_.createProcess(spec_.name, nullptr));
    connect(process_.get(), &EngineProcess::ready, this,
            [this](const EngineIdentity& told) { identity_ = told.name; });
    connect(process_.get(), &EngineProcess::linesChanged, this, [this](EngineLines lines) {
        for (EngineLine& line : lines)
            line.score = calibrated(line.score, identity_);
        emit linesChanged(lines);
    });
    connect(process_.get(), &EngineProcess::failed, this, [this](const EngineFailure& failure) {
        isBroken_ = failure.restartMayHelp();
        emit failed(failure);
    });
    return true;
}

void AnalysisEngine::search(const SearchRequest& request) {
    assert(process_);
    request_ = request;
    if (countLegalMoves(request.position()) > 0)
        process_->search(request);
    else
        process_->cancel();
}

bool AnalysisEngine::rest() {
    if (process_)
        process_->cancel();
    return std::exchange(request_, std::nullopt).has_value();
}

void AnalysisEngine::end() {
    process_.reset();
    request_.reset();
    isBroken_ = false;
}

} // namespace sightline
