#pragma once

#include "hosting/ChildProcess.h"

#include <QTimer>

namespace sightline {

/// Finds out what an engine speaks: UCI is tried first, then XBoard. Each try has a process of its own, since
/// some engines exit or change their mode on a command that they do not know.
class ProtocolDetector : public QObject {
    Q_OBJECT

public:
    explicit ProtocolDetector(const Deadlines& deadlines);

    void start(const EngineSpec& spec);
    void stop();

signals:
    void detected(sightline::EngineProtocol protocol);
    void failed(const sightline::EngineFailure& failure);

private:
    void attempt(EngineProtocol protocol);
    void read(const std::string& line);
    void giveUpAttempt(EngineFailure::Kind kind, const QString& detail = {});

    Deadlines deadlines_;
    EngineSpec spec_;
    EngineProtocol attempted_ = EngineProtocol::Unknown;
    ChildProcess::Handle child_;
    QTimer deadline_;
};

} // namespace sightline
