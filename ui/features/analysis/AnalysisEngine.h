#pragma once

#include "engine/hosting/EngineCatalog.h"
#include "engine/hosting/EngineProcess.h"

namespace sightline {

/// The life of the engine that analyses for one tab: it is started when it is first needed, and ended when
/// the catalog names another.
class AnalysisEngine : public QObject {
    Q_OBJECT

public:
    explicit AnalysisEngine(EngineCatalog& catalog);

    /// As the catalog has it.
    const QString& name() const { return spec_.name; }
    bool isStarted() const { return process_ != nullptr; }
    /// False for what it is at already, and while it is broken: it is not started again for every move.
    bool takes(const SearchRequest& request) const { return !isBroken_ && request != request_; }

    /// False if there is no engine.
    bool start();
    /// Once it is started. Where there is no legal move it only rests.
    void search(const SearchRequest& request);
    /// Returns whether it had a request.
    bool rest();
    void end();

signals:
    /// Their scores are on the one scale of all engines.
    void linesChanged(const sightline::EngineLines& lines);
    void failed(const sightline::EngineFailure& failure);

private:
    EngineCatalog& catalog_;
    std::unique_ptr<EngineProcess> process_;
    /// What it was started with, to notice a change in the catalog.
    EngineSpec spec_;
    /// What it calls itself.
    QString identity_;
    std::optional<SearchRequest> request_;
    bool isBroken_ = false;
};

} // namespace sightline
