#include "hosting/ProtocolDetector.h"

namespace sightline {

using Kind = EngineFailure::Kind;

ProtocolDetector::ProtocolDetector(const Deadlines& deadlines) : deadlines_(deadlines) {
    deadline_.setSingleShot(true);
    connect(&deadline_, &QTimer::timeout, this, [this] { giveUpAttempt(Kind::NotAnEngine); });
}

void ProtocolDetector::start(const EngineSpec& spec) {
    spec_ = spec;
    attempt(EngineProtocol::Uci);
}

void ProtocolDetector::stop() {
    deadline_.stop();
    child_.reset();
}

void ProtocolDetector::attempt(EngineProtocol protocol) {
    attempted_ = protocol;
    child_ = ChildProcess::start(spec_, deadlines_.exit);
    connect(child_.get(), &ChildProcess::lineRead, this, &ProtocolDetector::read);
    connect(child_.get(), &ChildProcess::failed, this, &ProtocolDetector::giveUpAttempt);
    child_->send(protocol == EngineProtocol::Uci ? "uci" : "xboard\nprotover 2");
    deadline_.start(deadlines_.detection);
}

void ProtocolDetector::read(const std::string& line) {
    // A prompt may stand before the answer.
    const auto has = [&](std::string_view text) { return line.find(text) != std::string::npos; };
    const bool uci = attempted_ == EngineProtocol::Uci;
    if (uci ? has("uciok") || has("id name ") : has("feature ") && has("=")) {
        stop();
        emit detected(attempted_);
    } else if (uci && line.ends_with("uci") && (has("Error") || has("Illegal") || has("Invalid"))) {
        giveUpAttempt(Kind::NotAnEngine);
    }
}

void ProtocolDetector::giveUpAttempt(Kind kind, const QString& detail) {
    if (attempted_ == EngineProtocol::Uci && kind != Kind::CannotStart) {
        attempt(EngineProtocol::XBoard);
        return;
    }
    const auto failure = EngineFailure::of(kind == Kind::Crashed ? Kind::NotAnEngine : kind, spec_.name,
                                           detail, child_->lastLines());
    stop();
    emit failed(failure);
}

} // namespace sightline
