#pragma once

#include "engine/hosting/ChildProcess.h"

#include <QTimer>

#include <map>

namespace sightline {

/// Finds out what an engine speaks: UCI is tried first, then XBoard. Each try has a process of its own, since
/// some engines exit or change their mode on a command that they do not know. A silent first try runs on
/// beside the second, as it may only be slow to start.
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
    void read(EngineProtocol protocol, const std::string& line);
    void giveUpAttempt(EngineProtocol protocol, EngineFailure::Kind kind, const QString& detail = {});
    void fail(EngineFailure::Kind kind, const QString& detail = {});

    Deadlines deadlines_;
    EngineSpec spec_;
    std::map<EngineProtocol, ChildProcess::Handle> children_;
    bool triedXBoard_ = false;
    QStringList lastLines_;
    QTimer nextAttempt_;
    QTimer deadline_;
};

} // namespace sightline
