#include "engine/hosting/ProtocolDetector.h"

namespace sightline {

ProtocolDetector::ProtocolDetector(const Deadlines& deadlines) : deadlines_(deadlines) {
    nextAttempt_.setSingleShot(true);
    deadline_.setSingleShot(true);
    connect(&nextAttempt_, &QTimer::timeout, this, [this] { attempt(EngineProtocol::XBoard); });
    connect(&deadline_, &QTimer::timeout, this, [this] { fail(EngineFailure::Kind::NotAnEngine); });
}

void ProtocolDetector::start(const EngineSpec& spec) {
    spec_ = spec;
    attempt(EngineProtocol::Uci);
    nextAttempt_.start(deadlines_.detection);
    deadline_.start(deadlines_.recognition);
}

void ProtocolDetector::stop() {
    nextAttempt_.stop();
    deadline_.stop();
    children_.clear();
}

void ProtocolDetector::attempt(EngineProtocol protocol) {
    nextAttempt_.stop();
    triedXBoard_ = protocol == EngineProtocol::XBoard;
    ChildProcess* child =
        children_.insert_or_assign(protocol, ChildProcess::start(spec_, deadlines_.exit)).first->second.get();
    connect(child, &ChildProcess::lineRead, this,
            [this, protocol](const std::string& line) { read(protocol, line); });
    connect(child, &ChildProcess::failed, this,
            [this, protocol](EngineFailure::Kind kind, const QString& detail) {
                giveUpAttempt(protocol, kind, detail);
            });
    child->send(protocol == EngineProtocol::Uci ? "uci" : "xboard\nprotover 2");
}

void ProtocolDetector::read(EngineProtocol protocol, const std::string& line) {
    // A prompt may stand before the answer.
    const auto has = [&](std::string_view text) { return line.find(text) != std::string::npos; };
    const bool uci = protocol == EngineProtocol::Uci;
    const bool refused = has("Error") || has("Illegal") || has("Invalid") || has("nknown");
    const std::string_view asked = uci ? "uci" : "protover 2";
    if (uci ? has("uciok") || has("id name ") : has("feature ") && has("=")) {
        stop();
        emit detected(protocol);
    } else if (refused && line.ends_with(asked)) {
        giveUpAttempt(protocol, EngineFailure::Kind::NotAnEngine);
    } else if (!uci && line == asked) {
        deadline_.start(deadlines_.detection); // it echoes, so it is not still loading
    }
}

void ProtocolDetector::giveUpAttempt(EngineProtocol protocol, EngineFailure::Kind kind,
                                     const QString& detail) {
    const auto given = children_.find(protocol);
    if (given == children_.end())
        return;
    lastLines_ = given->second->lastLines();
    children_.erase(given);
    if (!triedXBoard_ && kind != EngineFailure::Kind::CannotStart)
        attempt(EngineProtocol::XBoard);
    else if (children_.empty())
        fail(kind == EngineFailure::Kind::Crashed ? EngineFailure::Kind::NotAnEngine : kind, detail);
}

void ProtocolDetector::fail(EngineFailure::Kind kind, const QString& detail) {
    if (!children_.empty())
        lastLines_ = children_.begin()->second->lastLines();
    stop();
    emit failed(EngineFailure::of(kind, spec_.name, detail, lastLines_));
}

} // namespace sightline
