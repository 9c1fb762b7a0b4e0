#pragma once

#include "data/platform/ProcessGroup.h"
#include "engine/hosting/Deadlines.h"
#include "engine/hosting/EngineFailure.h"
#include "engine/hosting/EngineSpec.h"

#include <QElapsedTimer>

#include <memory>

namespace sightline {

/// A running program as lines in and lines out, in bounded memory. Its signals come from the event loop only.
class ChildProcess : public QObject {
    Q_OBJECT

public:
    /// Letting go of a child silences it at once. It then gets "quit", SIGTERM and SIGKILL in its own time.
    struct Dismiss {
        void operator()(ChildProcess* child) const { child->dismiss(); }
    };
    using Handle = std::unique_ptr<ChildProcess, Dismiss>;

    static Handle start(const EngineSpec& spec, Deadlines::Time exitTime);
    ~ChildProcess() override;

    void send(std::string_view line);
    /// From standard output and standard error.
    const QStringList& lastLines() const { return lastLines_; }

signals:
    void lineRead(const std::string& line);
    void failed(sightline::EngineFailure::Kind kind, const QString& detail);

private:
    ChildProcess(const EngineSpec& spec, Deadlines::Time exitTime);

    void dismiss();
    void drain(QProcess::ProcessChannel channel);
    bool isFlooding(const QByteArray& output);
    void reportLater(EngineFailure::Kind kind, const QString& detail = {});

    ProcessGroup group_;
    QProcess process_;
    Deadlines::Time exitTime_;
    std::string partialOutput_;
    std::string partialError_;
    QStringList lastLines_;
    QElapsedTimer burstTime_;
    qsizetype burstSize_ = 0;
};

} // namespace sightline
